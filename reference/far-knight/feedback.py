"""Witnesses, shrink steps, growth inputs and the signs of mistakes for Far Knight."""

from collections.abc import Callable, Iterator
from itertools import starmap
from math import ceil
from random import Random

from reference.evidence import (
    Call,
    Evidence,
    every_answer,
    every_failure,
    failed,
    is_right,
    is_too_long,
    passed,
)
from reference.weighted import cheapest_path

from .cases import Arguments
from .solution import JUMPS, ORIGIN, Square, fewest_conceivable, folded

# The folded squares that take two jumps more than their distance and colour suggest.
AWKWARD = {(1, 0), (2, 2)}
# Beyond this, the odd behaviour around the origin has died away.
SETTLED_REACH = 4
# These targets are among the edge cases.
LONG_RUNS = {(80, 0), (0, -81), (-60, 60)}
LONGEST_RUN = 81
LONGEST_WITNESS = 10


def witness(x: int, y: int) -> str:
    route = cheapest_path(ORIGIN, (x, y), jumps_from, estimate_towards(x, y))
    assert route
    stops = list(map(str, route))
    if len(stops) > LONGEST_WITNESS:
        stops[3:-3] = [f"{len(stops) - 6:,} more squares"]
    return " → ".join(stops) if route[1:] else "the knight starts there"


def shrink(x: int, y: int) -> Iterator[Arguments]:
    """Moving one coordinate alone would leave the knight's line, which a far target must not."""
    for divisor in 100, 10, 2:
        yield {"x": int(x / divisor), "y": int(y / divisor)}
    for dx, dy in JUMPS:
        for repeats in 100, 10, 1:
            yield {"x": x + repeats * dx, "y": y + repeats * dy}


def jumps_away(rng: Random, size: int) -> Arguments:
    return {"x": 2 * size, "y": size}


def arrives_a_little_late(evidence: Evidence) -> bool:
    """On runs of a few dozen jumps, a misled search loses only two or four."""

    def fits(call: Call) -> bool:
        if not is_too_long(call) or call["expected"] <= 1:
            return False
        return call["got"] - call["expected"] in (2, 4) or reach(call) > LONGEST_RUN

    distant = [target(call) for call in failed(evidence) if reach(call) > SETTLED_REACH]
    # A missing jump or a faulty formula costs more and more along one of the long runs.
    finished = {target(call) for call in passed(evidence) + failed(evidence)}
    return (
        every_failure(evidence, fits)
        and finished >= LONG_RUNS
        and len({(x > 0, y > 0) for x, y in distant}) >= 2
        and any(2 * short > long for long, short in starmap(folded, distant))
    )


def goes_the_long_way_to_the_corner(evidence: Evidence) -> bool:
    return every_failure(
        evidence, lambda call: folded(*target(call)) == (1, 1) and call["got"] == 4
    ) and any(folded(*target(call)) in AWKWARD for call in passed(evidence))


def needs_positive_coordinates(evidence: Evidence) -> bool:
    def fits(call: Call) -> bool:
        x, y = target(call)
        return is_right(call) if min(x, y) >= 0 else max(x, y) > -SETTLED_REACH or gives_up(call)

    opposite = [call for call in failed(evidence) if max(target(call)) <= -SETTLED_REACH]
    return (
        every_answer(evidence, fits)
        and bool(opposite)
        and any(min(target(call)) >= SETTLED_REACH for call in passed(evidence))
    )


def needs_one_coordinate_to_be_larger(evidence: Evidence) -> bool:
    steep = {abs(x) < abs(y) for x, y in map(target, failed(evidence))}
    return (
        len(steep) == 1
        and every_failure(evidence, lambda call: len(set(map(abs, target(call)))) == 2)
        and len({(x > 0, y > 0) for x, y in map(target, failed(evidence))}) == 4
        and any(reach(call) > SETTLED_REACH and gives_up(call) for call in failed(evidence))
    )


def answers_with_the_lower_bound(evidence: Evidence) -> bool:
    def fits(call: Call) -> bool:
        bound = ceil(fewest_conceivable(*folded(*target(call))))
        return call["got"] == bound or (reach(call) <= SETTLED_REACH and is_right(call))

    return every_answer(evidence, fits) and any(
        reach(call) > SETTLED_REACH for call in failed(evidence)
    )


def underrates_awkward_squares(evidence: Evidence) -> bool:
    underrated = {folded(*target(call)) for call in failed(evidence)}
    return underrated <= AWKWARD and every_answer(
        evidence,
        lambda call: call["got"] == call["expected"] - 2 * (folded(*target(call)) in underrated),
    )


def jumps_from(square: Square) -> list[tuple[Square, int]]:
    return [((square[0] + dx, square[1] + dy), 1) for dx, dy in JUMPS]


def estimate_towards(x: int, y: int) -> Callable[[Square], int]:
    return lambda square: ceil(fewest_conceivable(*folded(x - square[0], y - square[1])))


def target(call: Call) -> Square:
    return call["args"]["x"], call["args"]["y"]


def reach(call: Call) -> int:
    return max(map(abs, target(call)))


def gives_up(call: Call) -> bool:
    """Whether the answer is not the length of any route: too small, or no number at all."""
    return not is_right(call) and not is_too_long(call)
