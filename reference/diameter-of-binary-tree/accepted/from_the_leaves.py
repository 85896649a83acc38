def diameter_of_binary_tree(root: TreeNode) -> int:
    nodes = [root]
    for node in nodes:
        nodes.extend(child for child in (node.left, node.right) if child)
    height: dict[TreeNode | None, int] = {None: 0}
    for node in reversed(nodes):
        height[node] = 1 + max(height[node.left], height[node.right])
    return max(height[node.left] + height[node.right] for node in nodes)
