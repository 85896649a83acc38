from itertools import pairwise


def witness(root: TreeNode) -> str | None:
    values: list[int] = []
    waiting: list[TreeNode | int | None] = [root]
    while waiting:
        item = waiting.pop()
        if isinstance(item, int):
            values.append(item)
        elif item:
            waiting += item.right, item.val, item.left
    for first, second in pairwise(values):
        if first >= second:
            return f"{first} stands to the left of {second}, but is not smaller."
    return None
