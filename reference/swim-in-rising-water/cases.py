from collections.abc import Iterator
from math import isqrt
from random import Random

from reference.grids import Cell, Grid, grid_of, transposed


def holds_each_height_once(grid: Grid[int]) -> bool:
    return sorted(height for row in grid for height in row) == list(range(len(grid) ** 2))


def ranked(rng: Random, grid: Grid[int]) -> Grid[int]:
    """Each height is replaced by its rank, with ties broken by chance."""
    n = len(grid)
    order = sorted((grid[r][c], rng.random(), (r, c)) for r in range(n) for c in range(n))
    rank = {cell: place for place, (_, _, cell) in enumerate(order)}
    return grid_of(n, n, rank.__getitem__)


def rank_the_heights(rng: Random, grid: Grid[int]) -> dict[str, object]:
    return {"grid": ranked(rng, grid)}


def bends(rng: Random, n: int) -> Iterator[tuple[str, dict[str, object]]]:
    def is_ridge(cell: Cell) -> int:
        row, column = cell
        return row % 2 == 1 and row < n - 1 and column != (n - 1 if row % 4 == 1 else 0)

    ridges = grid_of(n, n, is_ridge)
    yield f"a channel to and fro, side {n}", {"grid": ranked(rng, ridges)}
    yield f"a channel up and down, side {n}", {"grid": ranked(rng, transposed(ridges))}


def small_bends(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    return bends(rng, 5)


def walled_corner(rng: Random, size: int) -> dict[str, object]:
    """The pool fills from the first cell, and the last is low but behind the two highest."""
    n = isqrt(size)
    slope = grid_of(n, n, sum)
    slope[-1][-1] = 0
    return {"grid": ranked(rng, slope)}


def large_bends(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    yield from bends(rng, 50)
    yield "the last cell is walled in", walled_corner(rng, 50 * 50)
    slope = grid_of(50, 50, lambda cell: min(sum(cell), 97) + rng.randrange(6))
    yield "a rough slope", {"grid": ranked(rng, slope)}
