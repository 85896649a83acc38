def good_nodes(root: TreeNode) -> int:
    def count(node: TreeNode | None, highest: int) -> int:
        if node is None:
            return 0
        is_good = node.val >= highest
        highest = max(highest, node.val)
        return int(is_good) + count(node.left, highest) + count(node.right, highest)

    return count(root, root.val)
