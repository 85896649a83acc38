def build_tree(preorder: list[int], inorder: list[int]) -> TreeNode | None:
    if not preorder:
        return None
    middle = inorder.index(preorder[0])
    left = build_tree(preorder[1 : middle + 1], inorder[:middle])
    right = build_tree(preorder[middle + 1 :], inorder[middle + 1 :])
    return TreeNode(preorder[0], left, right)
