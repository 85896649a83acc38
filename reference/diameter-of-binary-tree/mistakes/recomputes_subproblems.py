def diameter_of_binary_tree(root):
    def height(node):
        return 1 + max(height(node.left), height(node.right)) if node else 0

    if root is None:
        return 0
    turning_here = height(root.left) + height(root.right)
    return max(turning_here, *[diameter_of_binary_tree(each) for each in (root.left, root.right)])
