"""Witnesses, shrink steps and the signs of mistakes for Spreading Rot."""

from collections.abc import Callable, Iterator
from functools import partial

from reference.evidence import Call, Evidence, every_answer
from reference.grids import Grid, beside, cells_with, drawn, grid_of, shape, without_a_corner

from .cases import EMPTY, FRESH, ROTTEN, Arguments, arguments, rotting_times, with_value

NEVER = -1


def witness(grid: Grid[int]) -> str:
    fresh = cells_with(grid, FRESH)
    if not fresh:
        return "no orange is fresh, so no time need pass"
    times = rotting_times(grid, cells_with(grid, ROTTEN))
    for row, column in fresh:
        if (row, column) not in times:
            return f"rot never reaches grid[{row}][{column}]"
    minutes = grid_of(*shape(grid), lambda cell: str(times.get(cell, "·")))
    return f"the minute at which each orange rots:\n{drawn(minutes)}"


def shrink(grid: Grid[int]) -> Iterator[Arguments]:
    return map(arguments, without_a_corner(grid))


def spreads_from_each_source_in_turn(evidence: Evidence) -> bool:
    def in_turn(combine: Callable[[list[int]], int], grid: Grid[int]) -> int:
        spans = [0]
        for source in cells_with(grid, ROTTEN):
            times = rotting_times(grid, [source])
            spans.append(max(times.values()))
            grid = with_value(grid, EMPTY, times)
        return NEVER if cells_with(grid, FRESH) else combine(spans)

    def from_only(position: int, grid: Grid[int]) -> int:
        rotten = cells_with(grid, ROTTEN)
        times = rotting_times(grid, [rotten[position]] if rotten else [])
        survivors = set(cells_with(grid, FRESH)) - set(times)
        return NEVER if survivors else max(times.values(), default=0)

    return answers_as_one_of(
        evidence,
        partial(in_turn, max),
        partial(in_turn, sum),
        partial(from_only, 0),
        partial(from_only, -1),
    )


def lets_rot_run_ahead_of_the_scan(evidence: Evidence) -> bool:
    """A scan either rots the neighbours of a rotten orange, or a fresh orange beside one."""

    def scans(from_the_rotten: bool, grid: Grid[int]) -> int:
        fresh, rotten = set(cells_with(grid, FRESH)), set(cells_with(grid, ROTTEN))
        pairs = [(cell, near) for cell in sorted(fresh | rotten) for near in beside(grid, cell)]
        minutes = 0
        while fresh:
            for cell, near in pairs:
                source, target = (cell, near) if from_the_rotten else (near, cell)
                if source in rotten and target in fresh:
                    rotten.add(target)
            if fresh.isdisjoint(rotten):
                return NEVER
            fresh -= rotten
            minutes += 1
        return minutes

    return answers_as_one_of(evidence, partial(scans, True), partial(scans, False))


def answers_as_one_of(evidence: Evidence, *ways: Callable[[Grid[int]], int]) -> bool:
    def fits(way: Callable[[Grid[int]], int], call: Call) -> bool:
        return bool(call["got"] == way(call["args"]["grid"]))

    return any(every_answer(evidence, partial(fits, way)) for way in ways)
