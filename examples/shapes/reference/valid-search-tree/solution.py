from math import inf


def is_search_tree(root: TreeNode | None, low: float = -inf, high: float = inf) -> bool:
    if root is None:
        return True
    return (
        low < root.val < high
        and is_search_tree(root.left, low, root.val)
        and is_search_tree(root.right, root.val, high)
    )
