"""Lets the knight go only one square past the box around the origin and the target."""

from collections import deque

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def knight_moves(x, y):
    x, y = abs(x), abs(y)
    seen = {(0, 0)}
    queue = deque([(0, 0, 0)])
    while queue:
        column, row, jumps = queue.popleft()
        if (column, row) == (x, y):
            return jumps
        for dx, dy in JUMPS:
            a, b = column + dx, row + dy
            if -1 <= a <= x + 1 and -1 <= b <= y + 1 and (a, b) not in seen:
                seen.add((a, b))
                queue.append((a, b, jumps + 1))
    return -1
