def is_valid_bst(root: TreeNode | None) -> bool:
    def subtree(node: TreeNode | None) -> list[TreeNode]:
        return [node, *subtree(node.left), *subtree(node.right)] if node else []

    return all(
        all(each.val < node.val for each in subtree(node.left))
        and all(each.val > node.val for each in subtree(node.right))
        for node in subtree(root)
    )
