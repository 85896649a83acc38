def kth_smallest(root: TreeNode, k: int) -> int | None:
    def search(node: TreeNode | None) -> int | None:
        nonlocal k
        if node is None:
            return None
        found = search(node.left)
        if found is not None:
            return found
        k -= 1
        return node.val if k == 0 else search(node.right)

    return search(root)
