def is_same_tree(p: TreeNode | None, q: TreeNode | None) -> bool:
    def text(node: TreeNode | None) -> str:
        return f"({text(node.left)} {node.val} {text(node.right)})" if node else "."

    return text(p) == text(q)
