"""Witnesses and the signs of mistakes for Sliding Puzzle. All boards are one size: none shrinks."""

from collections import Counter
from itertools import combinations, pairwise

from reference.evidence import (
    Call,
    Evidence,
    every_answer,
    failed,
    is_right,
    passed,
    stalled,
    wanders,
)
from reference.search import distances, shortest_path

from .cases import SOLVED, cells_of, neighbours

UNSOLVABLE = -1
# A search with no seen set finishes the first at once, and the second never.
SHORT_SOLUTION, LONG_SOLUTION = 7, 18


def witness(board: list[list[int]]) -> str:
    cells = cells_of(board)
    route = shortest_path(cells, SOLVED, neighbours)
    if route is None:
        tiles = [number for number in cells if number]
        disorder = sum(first > second for first, second in combinations(tiles, 2))
        return (
            f"read row by row, the tiles have an odd number of pairs out of order ({disorder}), "
            "and no move can make it even"
        )
    slid = [str(before[after.index(0)]) for before, after in pairwise(route)]
    return f"slide {', '.join(slid)}" if slid else "the board is already solved"


def answers_a_place_in_the_queue(evidence: Evidence) -> bool:
    def fits(call: Call) -> bool:
        moves = call["expected"]
        if moves == UNSOLVABLE or call["got"] is None:
            return is_right(call)
        start = cells_of(call["args"]["board"])
        rings = Counter(distances([start], neighbours, within=moves).values())
        # The solved board may be noticed as soon as it is queued, which is a ring sooner.
        return bool(rings.total() - rings[moves] - rings[moves - 1] <= call["got"] <= rings.total())

    return any(call["expected"] > SHORT_SOLUTION for call in failed(evidence)) and every_answer(
        evidence, fits
    )


def finds_aimless_solutions(evidence: Evidence) -> bool:
    return wanders(evidence, UNSOLVABLE, stretch=12)


def stalls_as_solutions_lengthen(evidence: Evidence) -> bool:
    """A loop that only lacks a way out stalls on no solvable board."""
    finished = [call["expected"] for call in passed(evidence)]
    unfinished = [call["expected"] for call in stalled(evidence) if call["expected"] >= 0]
    return (
        not failed(evidence)
        and SHORT_SOLUTION <= max(finished, default=0) < LONG_SOLUTION
        and min(unfinished, default=0) > SHORT_SOLUTION
    )
