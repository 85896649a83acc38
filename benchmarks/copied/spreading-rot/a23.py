from collections import deque
from typing import Iterator

Cell = tuple[int, int]


def neighbours(cell: Cell) -> Iterator[Cell]:
    r, c = cell
    yield r - 1, c
    yield r + 1, c
    yield r, c - 1
    yield r, c + 1


def find_all(grid: list[list[int]], kind: int) -> list[Cell]:
    return [(r, c) for r, row in enumerate(grid) for c, v in enumerate(row) if v == kind]


def spreading_rot(grid: list[list[int]]) -> int:
    """BFS from all rotten cells at once; the input is left untouched."""
    fresh = set(find_all(grid, 1))
    rotted_at = {cell: 0 for cell in find_all(grid, 2)}
    pending = deque(rotted_at)

    while pending:
        cell = pending.popleft()
        for other in neighbours(cell):
            # set membership doubles as the bounds check
            if other in fresh:
                fresh.remove(other)
                rotted_at[other] = rotted_at[cell] + 1
                pending.append(other)

    if fresh:
        return -1
    return max(rotted_at.values(), default=0)
