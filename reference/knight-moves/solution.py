"""Breadth-first search over the part of the board between the origin and the target."""

from collections import deque

JUMPS = [(dx, dy) for dx in (-2, -1, 1, 2) for dy in (-2, -1, 1, 2) if abs(dx) != abs(dy)]


def knight_moves(x: int, y: int) -> int:
    # The board looks the same in a mirror, so only one quadrant needs searching.
    x, y = abs(x), abs(y)
    # Near targets need a little room to turn: (1, 1) is reached by way of (2, -1), and
    # (1, 0) by way of (1, 2) and (3, 1). No target needs more than that.
    columns, rows = range(-1, x + 3), range(-1, y + 3)

    jumps_to = {(0, 0): 0}
    queue = deque([(0, 0)])
    # Squares are found nearest first, so the first count that a square gets is its lowest.
    while (x, y) not in jumps_to:
        column, row = queue.popleft()
        for dx, dy in JUMPS:
            landing = (column + dx, row + dy)
            if landing not in jumps_to and column + dx in columns and row + dy in rows:
                jumps_to[landing] = jumps_to[column, row] + 1
                queue.append(landing)
    return jumps_to[x, y]
