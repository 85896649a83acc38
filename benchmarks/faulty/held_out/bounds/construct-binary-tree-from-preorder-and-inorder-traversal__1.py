def build_tree(preorder: list[int], inorder: list[int]):
    index_of = {v: i for i, v in enumerate(inorder)}

    def build(pre_start, in_lo, in_hi):
        if in_lo > in_hi:
            return None
        node = TreeNode(preorder[pre_start])
        mid = index_of[node.val]
        left_size = mid - in_lo
        node.left = build(pre_start + 1, in_lo, mid - 1)
        node.right = build(pre_start + left_size, mid + 1, in_hi)
        return node

    return build(0, 0, len(inorder) - 1)
