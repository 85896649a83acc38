def max_path_sum(root: TreeNode) -> int:
    best = root.val

    def best_descent(node: TreeNode | None) -> int:
        nonlocal best
        if node is None:
            return 0
        left = max(0, best_descent(node.left))
        right = max(0, best_descent(node.right))
        best = max(best, node.val + left + right)
        # A path that goes on to the parent can keep only one of the two branches.
        return node.val + max(left, right)

    best_descent(root)
    return best
