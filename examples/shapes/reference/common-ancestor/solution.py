def common_ancestor(root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
    low, high = sorted((p.val, q.val))
    while not low <= root.val <= high:
        root = root.right if root.val < low else root.left
    return root
