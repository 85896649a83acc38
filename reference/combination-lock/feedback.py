"""Witnesses, shrink steps and the signs of mistakes for Combination Lock."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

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
from reference.search import shortest_path

from .cases import (
    CORRIDOR_LENGTH,
    START,
    Arguments,
    arguments,
    neighbours,
    reachable,
    seen_from,
    walls_around,
)

NO_ROUTE = -1
SMALL_ROOM = 10
# With no dead codes, no code is more turns away than this.
FURTHEST = 20
LONGEST_CORRIDOR = 64


def witness(dead: list[str], target: str) -> str:
    if START in dead:
        return f"{START} is dead"
    if target == START:
        return f"the lock starts at {START}"
    for code in START, target:
        if set(dead).issuperset(neighbours(code)):
            return f"every code one turn from {code} is dead"
    route = shortest_route(dead, target)
    return " → ".join(route) if route else f"dead codes wall {target} off from {START}"


def shortest_route(dead: list[str], target: str) -> list[str] | None:
    blocked = set(dead)
    return shortest_path(
        START, target, lambda code: [near for near in neighbours(code) if near not in blocked]
    )


def long_routes_with_few_walls(dead: list[str], target: str) -> Iterator[Arguments]:
    """Only the start of the route is walled in, and the target is furthest from its door."""
    route = shortest_route(dead, target) if len(dead) > SMALL_ROOM else None
    if not route or len(route) <= FURTHEST:
        return
    for turns in range(min(len(route) - FURTHEST, LONGEST_CORRIDOR)):
        *corridor, door = route[: turns + 1]
        walls = [code for code in walls_around(corridor) if code != door]
        yield arguments(walls, seen_from("5555", door))


def shrink(dead: list[str], target: str) -> Iterator[Arguments]:
    """Dead codes matter by where they lie between the ends, so all the codes move together."""
    yield from long_routes_with_few_walls(dead, target)
    for wheel in range(4):
        *stilled, goal = (f"{code[:wheel]}0{code[wheel + 1 :]}" for code in [*dead, target])
        yield arguments([code for code in dead if code[wheel] == "0"], goal)
        yield arguments(list(dict.fromkeys(stilled)), goal)
    for origin in neighbours(START):
        yield arguments([seen_from(origin, code) for code in dead], seen_from(origin, target))
    for nearer in neighbours(target):
        yield arguments(dead, nearer)


def answers_the_direct_distance(evidence: Evidence) -> bool:
    def fits(call: Call) -> bool:
        direct = sum(min(digit, 10 - digit) for digit in digits(call))
        return call["got"] == direct or (START in call["args"]["dead"] and is_right(call))

    # A solution that only overlooks a dead start errs nowhere else.
    return every_answer(evidence, fits) and any(
        START not in call["args"]["dead"] for call in failed(evidence)
    )


def never_turns_from_zero_to_nine(evidence: Evidence) -> bool:
    return costs(evidence, notches_upwards, detour=2) and any(
        call["got"] != NO_ROUTE and (call["got"] - notches_upwards(call)) % 10
        for call in passed(evidence)
    )


def detours_by_whole_circles(evidence: Evidence) -> bool:
    one_way = any(costs(evidence, cost, detour=10) for cost in (notches_upwards, notches_downwards))
    return one_way and any(
        call["expected"] != NO_ROUTE and not is_unobstructed(call) and call["got"] != NO_ROUTE
        for call in failed(evidence)
    )


def adds_and_subtracts_powers_of_ten(evidence: Evidence) -> bool:
    def additions(wraps: bool, call: Call) -> int:
        plain, carrying = 0, 10
        first, *rest = digits(call)
        for digit in reversed(rest):
            plain, carrying = (
                min(plain + digit, carrying + digit + 1),
                min(plain + 10 - digit, carrying + 9 - digit),
            )
        return min(
            so_far + (min(top, 10 - top) if wraps else top)
            for so_far, top in ((plain, first), (carrying, first + 1))
        )

    return any(costs(evidence, partial(additions, wraps), detour=1) for wraps in (True, False))


def finds_aimless_routes(evidence: Evidence) -> bool:
    return wanders(evidence, NO_ROUTE, stretch=25)


def circles_in_a_small_room(evidence: Evidence) -> bool:
    """It gives up when it cannot turn at all, but not when it can turn to and fro."""
    return (
        is_quick_on_short_routes(evidence, turns=2)
        and any(1 < room_size(call) < SMALL_ROOM for call in stalled(evidence))
        and {room_size(call) for call in passed(evidence)} - {0} == {1}
    )


def pays_for_every_route(evidence: Evidence) -> bool:
    """Of two corridors with few codes, it stalls in the one that keeps forking and rejoining."""

    def has_a_corridor(calls: list[Call]) -> bool:
        return any(call["expected"] == CORRIDOR_LENGTH for call in calls)

    return (
        is_quick_on_short_routes(evidence, turns=3)
        and has_a_corridor(passed(evidence))
        and has_a_corridor(stalled(evidence))
        and any(room_size(call) > 1 for call in passed(evidence))
        and not any(0 < room_size(call) < SMALL_ROOM for call in stalled(evidence))
    )


def digits(call: Call) -> list[int]:
    return [int(digit) for digit in call["args"]["target"]]


def notches_upwards(call: Call) -> int:
    return sum(digits(call))


def notches_downwards(call: Call) -> int:
    return sum(-digit % 10 for digit in digits(call))


def is_unobstructed(call: Call) -> bool:
    """One dead code can block only a route that leaves some wheel at 0."""
    dead = call["args"]["dead"]
    return len(dead) <= 1 and "0" not in "".join(dead)


def costs(evidence: Evidence, cost: Callable[[Call], int], detour: int) -> bool:
    """Whether each answer is `cost`, plus whole detours where dead codes may be in the way."""

    def fits(call: Call) -> bool:
        if call["got"] is None:
            return False
        extra: int = call["got"] - cost(call)
        if is_unobstructed(call):
            return extra == 0
        return call["got"] == NO_ROUTE or (extra >= 0 and extra % detour == 0)

    return every_answer(evidence, fits) and sum(map(is_unobstructed, failed(evidence))) >= 2


def room_size(call: Call) -> int:
    """How many codes, up to SMALL_ROOM, a search that finds no route can visit. Otherwise 0."""
    dead = call["args"]["dead"]
    if call["expected"] != NO_ROUTE or START in dead:
        return 0
    return len(list(islice(reachable(dead), SMALL_ROOM)))


def is_quick_on_short_routes(evidence: Evidence, turns: int) -> bool:
    return (
        not failed(evidence)
        and any(call["expected"] > 0 for call in passed(evidence))
        and not any(0 <= call["expected"] <= turns for call in stalled(evidence))
    )
