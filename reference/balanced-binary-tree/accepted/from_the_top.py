def is_balanced(root: TreeNode | None) -> bool:
    def height(node: TreeNode | None) -> int:
        return 1 + max(height(node.left), height(node.right)) if node else 0

    return root is None or (
        abs(height(root.left) - height(root.right)) <= 1
        and is_balanced(root.left)
        and is_balanced(root.right)
    )
