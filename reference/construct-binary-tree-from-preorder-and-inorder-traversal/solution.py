def build_tree(preorder: list[int], inorder: list[int]) -> TreeNode | None:
    position_of = {value: position for position, value in enumerate(inorder)}
    roots = iter(preorder)

    def build(start: int, stop: int) -> TreeNode | None:
        if start == stop:
            return None
        value = next(roots)
        middle = position_of[value]
        left = build(start, middle)
        right = build(middle + 1, stop)
        return TreeNode(value, left, right)

    return build(0, len(inorder))
