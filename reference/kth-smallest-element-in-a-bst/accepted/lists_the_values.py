def kth_smallest(root: TreeNode, k: int) -> int:
    values: list[int] = []

    def collect(node: TreeNode | None) -> None:
        if node:
            collect(node.left)
            values.append(node.val)
            collect(node.right)

    collect(root)
    return values[k - 1]
