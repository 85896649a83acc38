"""Breadth-first search that treats the eight mirror images of a square as one."""

from collections import deque

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def fold(x: int, y: int) -> tuple[int, int]:
    x, y = abs(x), abs(y)
    return (x, y) if x >= y else (y, x)


def knight_moves(x: int, y: int) -> int:
    target = fold(x, y)
    jumps_to = {(0, 0): 0}
    queue = deque([(0, 0)])
    while target not in jumps_to:
        column, row = square = queue.popleft()
        for dx, dy in JUMPS:
            landing = fold(column + dx, row + dy)
            if landing not in jumps_to:
                jumps_to[landing] = jumps_to[square] + 1
                queue.append(landing)
    return jumps_to[target]
