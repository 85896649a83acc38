"""Spreading rot, solved with breadth-first search."""
from collections import deque

EMPTY, FRESH, ROTTEN = 0, 1, 2


def neighbours(cell, height, width):
    """Yield the cells that share a side with `cell`."""
    r, c = cell
    if r > 0:
        yield r - 1, c
    if r + 1 < height:
        yield r + 1, c
    if c > 0:
        yield r, c - 1
    if c + 1 < width:
        yield r, c + 1


def find_all(grid, kind):
    return [(r, c) for r, row in enumerate(grid) for c, value in enumerate(row) if value == kind]


def spreading_rot(grid: list[list[int]]) -> int:
    """Return the minutes until nothing is fresh, or -1."""
    rotted_at = dict.fromkeys(find_all(grid, ROTTEN), 0)
    fresh = set(find_all(grid, FRESH))
    pending = deque(rotted_at)

    while pending:
        cell = pending.popleft()
        for other in neighbours(cell, len(grid), len(grid[0])):
            if other in fresh:
                fresh.remove(other)
                rotted_at[other] = rotted_at[cell] + 1
                pending.append(other)

    return -1 if fresh else max(rotted_at.values(), default=0)
