def max_depth(root: TreeNode | None) -> int:
    paths = [[root]] if root else []
    for path in paths:
        paths.extend([*path, child] for child in (path[-1].left, path[-1].right) if child)
    return max(map(len, paths), default=0)
