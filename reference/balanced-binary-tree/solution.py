def is_balanced(root: TreeNode | None) -> bool:
    def balance_and_height(node: TreeNode | None) -> tuple[bool, int]:
        if node is None:
            return True, 0
        left_is_balanced, left = balance_and_height(node.left)
        right_is_balanced, right = balance_and_height(node.right)
        balanced = left_is_balanced and right_is_balanced and abs(left - right) <= 1
        return balanced, 1 + max(left, right)

    balanced, _ = balance_and_height(root)
    return balanced
