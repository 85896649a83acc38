def lowest_common_ancestor(root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
    if root.left and max(p.val, q.val) < root.val:
        return lowest_common_ancestor(root.left, p, q)
    if root.right and min(p.val, q.val) > root.val:
        return lowest_common_ancestor(root.right, p, q)
    return root
