def max_path_sum(root: TreeNode) -> int:
    nodes = [root]
    for node in nodes:
        nodes.extend(child for child in (node.left, node.right) if child)
    gain: dict[TreeNode | None, int] = {None: 0}
    for node in reversed(nodes):
        gain[node] = max(0, node.val + max(gain[node.left], gain[node.right]))
    return max(node.val + gain[node.left] + gain[node.right] for node in nodes)
