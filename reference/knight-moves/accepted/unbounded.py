"""Breadth-first search in every direction, a ring at a time."""

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def knight_moves(x: int, y: int) -> int:
    seen = {(0, 0)}
    ring = [(0, 0)]
    jumps = 0
    while (x, y) not in seen:
        next_ring = []
        for column, row in ring:
            for dx, dy in JUMPS:
                landing = (column + dx, row + dy)
                if landing not in seen:
                    seen.add(landing)
                    next_ring.append(landing)
        ring = next_ring
        jumps += 1
    return jumps
