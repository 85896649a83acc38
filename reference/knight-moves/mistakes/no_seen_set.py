"""Never records which squares it has visited."""

from collections import deque

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def knight_moves(x, y):
    queue = deque([(0, 0, 0)])
    while queue:
        column, row, jumps = queue.popleft()
        if (column, row) == (x, y):
            return jumps
        for dx, dy in JUMPS:
            queue.append((column + dx, row + dy, jumps + 1))
    return -1
