def max_depth(root: TreeNode | None) -> int:
    deepest = 0
    waiting = [(root, 1)]
    while waiting:
        node, depth = waiting.pop()
        if node:
            deepest = max(deepest, depth)
            waiting += (node.left, depth + 1), (node.right, depth + 1)
    return deepest
