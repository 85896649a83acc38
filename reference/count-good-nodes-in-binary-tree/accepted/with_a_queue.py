from collections import deque


def good_nodes(root: TreeNode) -> int:
    good = 0
    queue = deque([(root, root.val)])
    while queue:
        node, highest = queue.popleft()
        if node.val >= highest:
            good += 1
            highest = node.val
        queue.extend((child, highest) for child in (node.left, node.right) if child)
    return good
