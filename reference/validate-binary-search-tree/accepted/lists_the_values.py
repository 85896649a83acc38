from itertools import pairwise


def is_valid_bst(root: TreeNode | None) -> bool:
    values: list[int] = []

    def collect(node: TreeNode | None) -> None:
        if node:
            collect(node.left)
            values.append(node.val)
            collect(node.right)

    collect(root)
    return all(first < second for first, second in pairwise(values))
