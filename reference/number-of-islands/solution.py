"""Scan the grid, and flood each island from the first of its cells that the scan meets."""

from collections import deque
from collections.abc import Iterator

Cell = tuple[int, int]

LAND = "1"


def land_beside(grid: list[list[str]], row: int, column: int) -> Iterator[Cell]:
    for r, c in [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]:
        # Python reads index -1 as the far edge, so the lower bounds need checking too.
        if 0 <= r < len(grid) and 0 <= c < len(grid[r]) and grid[r][c] == LAND:
            yield r, c


def flood(grid: list[list[str]], start: Cell, seen: set[Cell]) -> None:
    """Add to `seen` every cell of the island that holds `start`."""
    seen.add(start)
    queue = deque([start])
    while queue:
        row, column = queue.popleft()
        for near in land_beside(grid, row, column):
            # Marking a cell as it joins the queue keeps it from joining twice.
            if near not in seen:
                seen.add(near)
                queue.append(near)


def number_of_islands(grid: list[list[str]]) -> int:
    seen: set[Cell] = set()
    islands = 0
    for row, values in enumerate(grid):
        for column, value in enumerate(values):
            if value == LAND and (row, column) not in seen:
                islands += 1
                flood(grid, (row, column), seen)
    return islands
