"""Witnesses, shrink steps, growth inputs and the signs of mistakes for Number of Islands."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations
from math import isqrt
from random import Random

from reference.evidence import (
    LEAST_CALLS,
    Call,
    Evidence,
    every_answer,
    every_failure,
    failed,
    passed,
)
from reference.grids import (
    SIDES,
    Cell,
    Grid,
    cells_with,
    drawn,
    grid_of,
    shape,
    without_a_corner,
)
from reference.search import distances

from .cases import LAND, Arguments, arguments

# Witnesses and signs flood only grids with up to this many cells.
FLOODED_CELLS = 150


def witness(grid: Grid[str]) -> str | None:
    if not is_small(grid):
        return None
    number = {cell: str(n) for n, cells in enumerate(floods(grid), 1) for cell in cells}
    if not number:
        return "there is no land"
    return "the islands, numbered:\n" + drawn(grid_of(*shape(grid), lambda c: number.get(c, "·")))


def shrink(grid: Grid[str]) -> Iterator[Arguments]:
    return map(arguments, without_a_corner(grid))


def solid_land(rng: Random, size: int) -> Arguments:
    rows = isqrt(size)
    return arguments(grid_of(rows, size // rows, lambda _: LAND))


def floods_in_fewer_directions(evidence: Evidence) -> bool:
    def fits(steps: Sequence[Cell], call: Call) -> bool:
        grid = call["args"]["grid"]
        if not is_small(grid):
            return call["got"] is not None and call["got"] >= call["expected"]
        return bool(call["got"] == len(floods(grid, steps)))

    choices = [*combinations(SIDES, 2), *combinations(SIDES, 3)]
    return any(every_answer(evidence, partial(fits, steps)) for steps in choices)


def joins_opposite_edges(evidence: Evidence) -> bool:
    """An index may also run so far below zero that it raises, but only along land on an edge."""

    def fits(call: Call) -> bool:
        grid = call["args"]["grid"]
        if call["verdict"] == "runtime_error":
            return LAND in grid[0] or any(row[0] == LAND for row in grid)
        fewest = len(floods(grid, wraps=True)) if is_small(grid) else 1
        return call["got"] is not None and fewest <= call["got"] < call["expected"]

    undercounts = [call for call in failed(evidence) if call["got"] is not None]
    return every_failure(evidence, fits) and len(undercounts) >= 3


def fails_only_on_oblongs(evidence: Evidence) -> bool:
    def sides(calls: list[Call]) -> list[tuple[int, int]]:
        return [shape(call["args"]["grid"]) for call in calls]

    def oblongs(calls: list[Call]) -> int:
        return sum(rows != columns and min(rows, columns) > 1 for rows, columns in sides(calls))

    right, wrong = passed(evidence), failed(evidence)
    return (
        all(rows != columns for rows, columns in sides(wrong))
        and sum(rows == columns > 2 for rows, columns in sides(right)) >= LEAST_CALLS
        and 5 * oblongs(wrong) > oblongs(right)
    )


def is_small(grid: Grid[str]) -> bool:
    rows, columns = shape(grid)
    return rows * columns <= FLOODED_CELLS


def floods(grid: Grid[str], steps: Sequence[Cell] = SIDES, wraps: bool = False) -> list[set[Cell]]:
    """The cells that each flood takes, if floods start in reading order."""
    rows, columns = shape(grid)
    land = cells_with(grid, LAND)
    dry = set(land)

    def neighbours(cell: Cell) -> set[Cell]:
        landings = ((cell[0] + down, cell[1] + right) for down, right in steps)
        return dry & {(r % rows, c % columns) if wraps else (r, c) for r, c in landings}

    found = []
    for start in land:
        if start in dry:
            found.append(set(distances([start], neighbours)))
            dry -= found[-1]
    return found
