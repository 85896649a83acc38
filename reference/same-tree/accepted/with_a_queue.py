from collections import deque


def is_same_tree(p: TreeNode | None, q: TreeNode | None) -> bool:
    pairs = deque([(p, q)])
    while pairs:
        first, second = pairs.popleft()
        if first and second and first.val == second.val:
            pairs += (first.left, second.left), (first.right, second.right)
        elif first or second:
            return False
    return True
