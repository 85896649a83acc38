"""Witnesses, shrink steps, growth inputs and the signs of mistakes for Nearest Zero."""

from collections.abc import Callable, Iterator
from itertools import product
from math import isqrt
from random import Random

from reference.evidence import (
    Call,
    Evidence,
    every_answer,
    every_failure,
    failed,
    is_right,
    passed,
)
from reference.grids import Cell, Grid, beside, cells_with, drawn, grid_of, shape, without_a_corner

from .cases import Arguments, arguments, zeros_below

# Witnesses and signs measure from each cell to each zero only in grids up to this size.
MEASURED_CELLS = 100
# Whether a solution can see a zero that is this many rows down and columns to the right.
Sight = Callable[[int, int], bool]


def witness(grid: Grid[int]) -> str | None:
    if len(grid) == 1 or not is_small(grid):
        return None
    steps = grid_of(*shape(grid), lambda cell: nearest(grid, cell, lambda down, right: True))
    return f"that is, row by row:\n{drawn(steps)}"


def shrink(grid: Grid[int]) -> Iterator[Arguments]:
    return map(arguments, without_a_corner(grid))


def half_zeros(rng: Random, size: int) -> Arguments:
    """Many cells lie far from a zero, and there are many zeros to search from."""
    rows = 2 * (isqrt(size) // 2)
    return zeros_below(rows, size // rows, rows // 2)


def sees_only_behind_the_scan(evidence: Evidence) -> bool:
    return sees_only(evidence, lambda down, right: down <= 0 and right <= 0) or sees_only(
        evidence, lambda down, right: down >= 0 and right >= 0
    )


def sees_only_its_row_and_column(evidence: Evidence) -> bool:
    return sees_only(evidence, lambda down, right: down == 0 or right == 0)


def measures_along_detours(evidence: Evidence) -> bool:
    """Each number is the length of a real route, and even a lone zero is reached the long way."""

    def fits(call: Call) -> bool:
        grid, got = call["args"]["grid"], call["got"]
        return has_the_right_shape(call) and all(
            got[r][c] == 0
            if grid[r][c] == 0
            else got[r][c] > 0 and any(got[y][x] == got[r][c] - 1 for y, x in beside(grid, (r, c)))
            for r, c in all_cells(grid)
        )

    return every_failure(evidence, fits) and any(
        len(cells_with(call["args"]["grid"], 0)) == 1 for call in failed(evidence)
    )


def flattens_long_distances(evidence: Evidence) -> bool:
    def fits(call: Call) -> bool:
        if not has_the_right_shape(call):
            return False
        ceiling = largest(call["got"])
        return bool(call["got"] == [[min(d, ceiling) for d in row] for row in call["expected"]])

    # A solution that never looks beyond a cell's neighbours has another fault.
    return every_failure(evidence, fits) and any(
        largest(call["expected"]) > 3 for call in passed(evidence)
    )


def repeats_one_row(evidence: Evidence) -> bool:
    def fits(call: Call) -> bool:
        if len(call["expected"]) == 1:
            return is_right(call)
        return has_the_right_shape(call) and all(row == call["got"][0] for row in call["got"])

    return every_answer(evidence, fits) and any(
        len(call["expected"]) == 1 and largest(call["expected"]) > 1 for call in passed(evidence)
    )


def all_cells(grid: Grid[int]) -> Iterator[Cell]:
    rows, columns = shape(grid)
    return product(range(rows), range(columns))


def is_small(grid: Grid[int]) -> bool:
    rows, columns = shape(grid)
    return rows * columns <= MEASURED_CELLS


def largest(grid: Grid[int]) -> int:
    return max(map(max, grid))


def has_the_right_shape(call: Call) -> bool:
    return call["got"] is not None and [*map(len, call["got"])] == [*map(len, call["expected"])]


def nearest(grid: Grid[int], cell: Cell, sees: Sight) -> int | None:
    offsets = ((r - cell[0], c - cell[1]) for r, c in cells_with(grid, 0))
    return min((abs(r) + abs(c) for r, c in offsets if sees(r, c)), default=None)


def sees_only(evidence: Evidence, sees: Sight) -> bool:
    """A cell that sees no zero may hold any stand-in, even one that is no int, such as `inf`."""

    def fits(call: Call) -> bool:
        grid = call["args"]["grid"]
        if not is_small(grid):
            return True
        seen = {cell: nearest(grid, cell, sees) for cell in all_cells(grid)}
        if not has_the_right_shape(call):
            return call["verdict"] == "wrong_answer" and None in seen.values()
        return all(steps in (None, call["got"][r][c]) for (r, c), steps in seen.items())

    # Only an answer that missed a nearer zero shows what the solution cannot see.
    def overlooks_a_zero(call: Call) -> bool:
        grid = call["args"]["grid"]
        return (is_small(grid) and has_the_right_shape(call)) and any(
            nearest(grid, (r, c), sees) not in (None, call["expected"][r][c])
            for r, c in all_cells(grid)
        )

    return every_answer(evidence, fits) and any(map(overlooks_a_zero, failed(evidence)))
