def good_nodes(root: TreeNode) -> int:
    ways = [[root]]
    for way in ways:
        ways.extend([*way, child] for child in (way[-1].left, way[-1].right) if child)
    return sum(all(node.val <= way[-1].val for node in way) for way in ways)
