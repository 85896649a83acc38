def diameter_of_binary_tree(root: TreeNode | None) -> int:
    widest = 0

    def height(node):
        if not node:
            return 0
        l = height(node.left)
        r = height(node.right)
        widest = max(widest, l + r)
        return 1 + max(l, r)

    height(root)
    return widest
