"""Breadth-first search, folded into one quadrant but with nothing to guide it."""

from collections import deque

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def far_knight(x, y):
    target = (abs(x), abs(y))
    jumps_to = {(0, 0): 0}
    queue = deque([(0, 0)])
    while target not in jumps_to:
        column, row = queue.popleft()
        for dx, dy in JUMPS:
            landing = (abs(column + dx), abs(row + dy))
            if landing not in jumps_to:
                jumps_to[landing] = jumps_to[column, row] + 1
                queue.append(landing)
    return jumps_to[target]
