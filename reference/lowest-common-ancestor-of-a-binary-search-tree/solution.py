def lowest_common_ancestor(root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode | None:
    low, high = sorted((p.val, q.val))
    node: TreeNode | None = root
    while node:
        if high < node.val:
            node = node.left
        elif low > node.val:
            node = node.right
        else:
            break
    return node
