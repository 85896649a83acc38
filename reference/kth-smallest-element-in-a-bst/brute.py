def kth_smallest(root: TreeNode, k: int) -> int:
    nodes = [root]
    for node in nodes:
        nodes.extend(child for child in (node.left, node.right) if child)
    return sorted(node.val for node in nodes)[k - 1]
