def build_tree(preorder: list[int], inorder: list[int]) -> TreeNode:
    root = TreeNode(preorder[0])
    unfinished, position = [root], 0
    for value in preorder[1:]:
        node, parent = TreeNode(value), None
        while unfinished and unfinished[-1].val == inorder[position]:
            parent = unfinished.pop()
            position += 1
        if parent:
            parent.right = node
        else:
            unfinished[-1].left = node
        unfinished.append(node)
    return root
