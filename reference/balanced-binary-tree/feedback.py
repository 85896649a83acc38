from reference.trees import level_order, place_of


def witness(root: TreeNode | None) -> str | None:
    height: dict[TreeNode | None, int] = {None: 0}
    for node in reversed(level_order(root)):
        left, right = height[node.left], height[node.right]
        if root and abs(left - right) > 1:
            return f"The subtrees of {place_of(root, node)} have heights {left} and {right}."
        height[node] = 1 + max(left, right)
    return None
