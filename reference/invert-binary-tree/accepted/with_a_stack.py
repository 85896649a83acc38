def invert_tree(root: TreeNode | None) -> TreeNode | None:
    waiting = [root] if root else []
    while waiting:
        node = waiting.pop()
        node.left, node.right = node.right, node.left
        waiting.extend(child for child in (node.left, node.right) if child)
    return root
