def is_subtree(root: TreeNode, sub_root: TreeNode) -> bool:
    def text(node: TreeNode | None) -> str:
        return f",{node.val}" + text(node.left) + text(node.right) if node else "#"

    return text(sub_root) in text(root)
