def good_nodes(root):
    highest = root.val

    def count(node):
        nonlocal highest
        if node is None:
            return 0
        is_good = node.val >= highest
        highest = max(highest, node.val)
        return is_good + count(node.left) + count(node.right)

    return count(root)
