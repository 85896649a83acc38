"""Breadth-first search from every rotten orange at once. Each ring takes one minute."""

Cell = tuple[int, int]

FRESH, ROTTEN = 1, 2


def cells_holding(grid: list[list[int]], wanted: int) -> set[Cell]:
    return {(r, c) for r, row in enumerate(grid) for c, value in enumerate(row) if value == wanted}


def beside(row: int, column: int) -> list[Cell]:
    return [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]


def spreading_rot(grid: list[list[int]]) -> int:
    fresh = cells_holding(grid, FRESH)
    ring = cells_holding(grid, ROTTEN)
    minutes = 0
    # Stopping when nothing is fresh avoids counting a last minute in which nothing rots.
    while fresh:
        # A cell off the grid is never in `fresh`, so the bounds need no check.
        ring = {near for row, column in ring for near in beside(row, column) if near in fresh}
        if not ring:
            return -1
        fresh -= ring
        minutes += 1
    return minutes
