def right_side_view(root):
    view = []

    def visit(node, depth):
        if node is None:
            return
        # first node we meet on this level
        if depth == len(view):
            view.append(node.val)
        visit(node.left, depth + 1)
        visit(node.right, depth + 1)

    visit(root, 0)
    return view
