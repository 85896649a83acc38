def max_path_sum(root: TreeNode) -> int:
    nodes = [root]
    neighbours: dict[TreeNode, list[TreeNode]] = {root: []}
    for node in nodes:
        for child in filter(None, (node.left, node.right)):
            nodes.append(child)
            neighbours[node].append(child)
            neighbours[child] = [node]
    paths = [[node] for node in nodes]
    for path in paths:
        paths.extend([*path, each] for each in neighbours[path[-1]] if each not in path)
    return max(sum(node.val for node in path) for path in paths)
