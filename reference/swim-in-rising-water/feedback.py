from collections.abc import Iterator
from random import Random

from reference.grids import Grid, beside, without_a_corner

from .cases import ranked
from .cases import walled_corner as walled_corner
from .solution import swim_in_water


def witness(grid: Grid[int]) -> str:
    level, routes, queue = swim_in_water(grid), {(0, 0): f"{grid[0][0]}"}, [(0, 0)]
    for cell in queue:
        for r, c in beside(grid, cell):
            if grid[r][c] <= level and (r, c) not in routes:
                routes[r, c] = f"{routes[cell]} → {grid[r][c]}"
                queue.append((r, c))
    return f"The heights along a best route: {routes[len(grid) - 1, len(grid) - 1]}"


def shrink(grid: Grid[int]) -> Iterator[dict[str, object]]:
    return ({"grid": ranked(Random(0), smaller)} for smaller in without_a_corner(grid))
