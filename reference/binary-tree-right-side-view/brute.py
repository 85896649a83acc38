def right_side_view(root: TreeNode | None) -> list[int]:
    if root is None:
        return []
    left, right = right_side_view(root.left), right_side_view(root.right)
    return [root.val, *right, *left[len(right) :]]
