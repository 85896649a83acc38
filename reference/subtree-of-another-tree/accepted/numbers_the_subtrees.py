def is_subtree(root: TreeNode, sub_root: TreeNode) -> bool:
    numbers: dict[tuple[int, int, int], int] = {}

    def number(node: TreeNode | None) -> int:
        if node is None:
            return -1
        return numbers.setdefault((node.val, number(node.left), number(node.right)), len(numbers))

    number(root)
    known = len(numbers)
    return number(sub_root) < known
