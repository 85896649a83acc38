def diameter_of_binary_tree(root: TreeNode) -> int:
    ways = [[root]]
    for way in ways:
        ways.extend([*way, child] for child in (way[-1].left, way[-1].right) if child)
    # Each node that is on just one of two ways from the root is a step between their ends.
    return max(len(set(first) ^ set(second)) for first in ways for second in ways)
