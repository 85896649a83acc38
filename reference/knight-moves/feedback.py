"""Witnesses, shrink steps, growth inputs and the signs of mistakes for Knight Moves."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import product
from random import Random

from reference.evidence import (
    Call,
    Evidence,
    every_answer,
    every_failure,
    failed,
    growth_if_only_slow,
    is_right,
    is_too_long,
    passed,
    wanders,
)
from reference.search import distances, shortest_path

from .cases import Arguments
from .solution import JUMPS

Square = tuple[int, int]
Board = tuple[range, range]

ORIGIN = (0, 0)
# Signs search only for targets with abs(x) + abs(y) up to this.
SEARCHED_REACH = 6
# The squares that take more jumps than their distance suggests, as (longer, shorter) offsets.
AWKWARD = {(1, 0): 3, (2, 2): 4}


def witness(x: int, y: int) -> str:
    route = [(x, y)]
    while remaining := fewest_jumps(route[-1]):
        route.append(next(s for s in landings(route[-1]) if fewest_jumps(s) < remaining))
    return " → ".join(map(str, reversed(route))) if route[1:] else "the knight starts there"


def shrink(x: int, y: int) -> Iterator[Arguments]:
    """Moving one coordinate alone would leave the diagonal or knight's line that a fault is on."""
    for a, b in (int(x / 2), int(y / 2)), (abs(x), abs(y)), *landings((x, y)):
        yield {"x": a, "y": b}


def jumps_away(rng: Random, size: int) -> Arguments:
    return {"x": 2 * size, "y": size}


def stays_off_negative_squares(evidence: Evidence) -> bool:
    return any(keeps_to(evidence, partial(box, 0, beyond)) for beyond in (2, 4))


def has_no_room_to_overshoot(evidence: Evidence) -> bool:
    boards = [partial(box, behind, beyond) for behind, beyond in product((0, 1, 2), (0, 1))]
    boards += [partial(shape, margin) for shape in (centred_box, square_box) for margin in (0, 1)]
    return any(keeps_to(evidence, board) for board in boards)


def gives_up_on_negative_targets(evidence: Evidence) -> bool:
    def fits(call: Call) -> bool:
        lowest = min(target(call))
        if lowest < -4:
            return gave_up(call)
        # A board that starts at or just below zero also lengthens routes along its edge.
        return (
            is_right(call) or (lowest < 0 and gave_up(call)) or (lowest < 2 and is_too_long(call))
        )

    return (
        every_answer(evidence, fits)
        and any(min(target(call)) < -4 for call in failed(evidence))
        and any(max(target(call)) > 4 for call in passed(evidence))
    )


def does_without_one_jump(evidence: Evidence) -> bool:
    def fits(missing: Square, mirrors_target: bool, call: Call) -> bool:
        x, y = target(call)
        if abs(x) + abs(y) > SEARCHED_REACH:
            return True
        square = (abs(x), abs(y)) if mirrors_target else (x, y)
        return bool(call["got"] == jumps_without(missing).get(square))

    return (
        every_failure(evidence, is_too_long)
        and any(is_near(call) for call in failed(evidence))
        and any(
            every_answer(evidence, partial(fits, missing, mirrors_target))
            for missing, mirrors_target in product(JUMPS, (False, True))
        )
    )


def gives_up_beyond_an_edge(evidence: Evidence) -> bool:
    def reach(call: Call) -> int:
        return max(map(abs, target(call)))

    # A board may reach one square further on one side than on the other.
    edge = max([SEARCHED_REACH, *(reach(call) - 1 for call in passed(evidence))])
    return every_failure(evidence, lambda call: gave_up(call) and reach(call) >= edge)


def finds_aimless_routes(evidence: Evidence) -> bool:
    mostly_wrong = len(failed(evidence)) > len(passed(evidence))
    return mostly_wrong and wanders(evidence, no_route=None, stretch=6)


def underrates_awkward_squares(evidence: Evidence) -> bool:
    underrated = {folded(target(call)) for call in failed(evidence)}
    return underrated <= AWKWARD.keys() and every_answer(
        evidence,
        lambda call: call["got"] == call["expected"] - 2 * (folded(target(call)) in underrated),
    )


def multiplies_its_steps_with_each_jump(evidence: Evidence) -> bool:
    growth = growth_if_only_slow(evidence)
    if growth is None:
        return False
    # A search that visits squares once stays under n^3.5. One that also loops over those it has
    # visited nears n^5, but it finishes eight jumps.
    return growth["step_exponent"] > (3.8 if growth["points"][-1]["size"] < 8 else 5.5)


def landings(square: Square) -> list[Square]:
    return [(square[0] + dx, square[1] + dy) for dx, dy in JUMPS]


def folded(square: Square) -> Square:
    x, y = map(abs, square)
    return max(x, y), min(x, y)


def fewest_jumps(square: Square) -> int:
    long, short = folded(square)
    least = max((long + 1) // 2, (long + short + 2) // 3)
    return AWKWARD.get((long, short), least + (least + long + short) % 2)


def target(call: Call) -> Square:
    return call["args"]["x"], call["args"]["y"]


def is_near(call: Call) -> bool:
    return sum(folded(target(call))) <= SEARCHED_REACH


def gave_up(call: Call) -> bool:
    return call["verdict"] == "wrong_answer" and call["got"] in (None, -1, 0)


def box(behind: int, beyond: int, x: int, y: int) -> Board:
    return range(-behind, x + beyond + 1), range(-behind, y + beyond + 1)


def centred_box(margin: int, x: int, y: int) -> Board:
    return range(-x - margin, x + margin + 1), range(-y - margin, y + margin + 1)


def square_box(margin: int, x: int, y: int) -> Board:
    return centred_box(margin, max(x, y), max(x, y))


def keeps_to(evidence: Evidence, board_for: Callable[[int, int], Board]) -> bool:
    """Whether answers are those of a sound search on a board cut to fit the mirrored target."""

    def fits(call: Call) -> bool:
        if not is_near(call):
            return is_right(call) or is_too_long(call) or gave_up(call)
        x, y = map(abs, target(call))
        jumps = jumps_on(board_for(x, y), (x, y))
        return gave_up(call) if jumps is None else bool(call["got"] == jumps)

    return every_answer(evidence, fits) and any(map(is_near, failed(evidence)))


@cache
def jumps_on(board: Board, goal: Square) -> int | None:
    columns, rows = board
    route = shortest_path(
        ORIGIN,
        goal,
        lambda square: [(a, b) for a, b in landings(square) if a in columns and b in rows],
    )
    return len(route) - 1 if route else None


@cache
def jumps_without(missing: Square) -> dict[Square, int]:
    kept = [jump for jump in JUMPS if jump != missing]

    def nearby_landings(square: Square) -> list[Square]:
        landed = ((square[0] + dx, square[1] + dy) for dx, dy in kept)
        return [(a, b) for a, b in landed if abs(a) + abs(b) <= SEARCHED_REACH + 3]

    return distances([ORIGIN], nearby_landings)
