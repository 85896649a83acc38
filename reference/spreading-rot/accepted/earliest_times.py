"""Depth-first search from each rotten orange, which goes on wherever it arrives sooner."""

from math import inf


def spreading_rot(grid: list[list[int]]) -> int:
    oranges = {(r, c): v for r, row in enumerate(grid) for c, v in enumerate(row) if v != 0}
    earliest = dict.fromkeys(oranges, inf)

    def arrive(row: int, column: int, minute: int) -> None:
        if minute < earliest.get((row, column), 0):
            earliest[row, column] = minute
            for down, right in (1, 0), (-1, 0), (0, 1), (0, -1):
                arrive(row + down, column + right, minute + 1)

    for (row, column), value in oranges.items():
        if value == 2:
            arrive(row, column, 0)
    last = max(earliest.values(), default=0)
    return -1 if last == inf else int(last)
