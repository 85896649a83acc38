def kth_smallest(root: TreeNode, k: int) -> int:
    above: list[TreeNode] = []
    node: TreeNode | None = root
    while True:
        while node:
            above.append(node)
            node = node.left
        node = above.pop()
        k -= 1
        if k == 0:
            return node.val
        node = node.right
