def is_valid_bst(root: TreeNode | None) -> bool:
    previous: int | None = None
    above: list[TreeNode] = []
    node = root
    while node or above:
        while node:
            above.append(node)
            node = node.left
        node = above.pop()
        if previous is not None and node.val <= previous:
            return False
        previous, node = node.val, node.right
    return True
