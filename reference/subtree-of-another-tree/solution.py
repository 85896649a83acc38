def is_subtree(root: TreeNode | None, sub_root: TreeNode) -> bool:
    if root is None:
        return False
    if are_alike(root, sub_root):
        return True
    return is_subtree(root.left, sub_root) or is_subtree(root.right, sub_root)


def are_alike(first: TreeNode | None, second: TreeNode | None) -> bool:
    if first is None or second is None:
        return first is second
    return (
        first.val == second.val
        and are_alike(first.left, second.left)
        and are_alike(first.right, second.right)
    )
