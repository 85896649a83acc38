"""Counts the squares on the route instead of the jumps."""

from collections import deque

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def knight_moves(x, y):
    seen = {(0, 0)}
    queue = deque([(0, 0, 1)])
    while queue:
        column, row, squares = queue.popleft()
        if (column, row) == (x, y):
            return squares
        for dx, dy in JUMPS:
            a, b = column + dx, row + dy
            if (a, b) not in seen:
                seen.add((a, b))
                queue.append((a, b, squares + 1))
    return -1
