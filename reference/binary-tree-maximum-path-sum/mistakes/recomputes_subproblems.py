def max_path_sum(root):
    def gain(node):
        return max(0, node.val + max(gain(node.left), gain(node.right))) if node else 0

    if root is None:
        return float("-inf")
    through_root = root.val + gain(root.left) + gain(root.right)
    return max(through_root, max_path_sum(root.left), max_path_sum(root.right))
