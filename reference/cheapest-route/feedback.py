"""Witnesses, shrink steps, growth inputs and the signs of mistakes for Cheapest Route."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from heapq import heappop, heappush
from itertools import count, pairwise
from typing import NamedTuple

from reference.evidence import (
    Call,
    Evidence,
    every_answer,
    every_failure,
    failed,
    growth_if_only_slow,
    is_right,
    is_too_long,
)
from reference.weighted import Edges, cheapest_path, least_cost

from .cases import MAX_TOLL, Arguments, Road, arguments
from .cases import ever_cheaper_offers as ever_cheaper_offers

# What a queue is sorted by, as names of the fields of an Offer.
Order = tuple[str, ...]

NO_ROUTE = -1
# Signs search, and shrink steps edit single roads, only where there are at most this many.
FEW_ROADS = 30
LONGEST_WITNESS = 12
CHEAPEST_FIRST = [("paid", "town"), ("paid", "turn")]
NEAREST_FIRST = [("turn",), ("roads_used", "paid", "town"), ("roads_used", "town")]


class Offer(NamedTuple):
    town: int
    paid: int
    roads_used: int
    turn: int


def witness(n: int, roads: list[Road], start: int, end: int) -> str:
    if start == end:
        return "the route starts at its end"
    edges = edges_of(roads)
    route = cheapest_path(start, end, edges)
    if route is None:
        return f"no route leads from {start} to {end}"
    if len(route) > LONGEST_WITNESS:
        return f"a cheapest route takes {len(route) - 1:,} roads"
    tolls = [min(toll for to, toll in edges(a) if to == b) for a, b in pairwise(route)]
    return f"{' → '.join(map(str, route))} costs {' + '.join(map(str, tolls))}"


def shrink(n: int, roads: list[Road], start: int, end: int) -> Iterator[Arguments]:
    """A town can go only if the others are renumbered, and tolls matter by how they compare."""
    yield renumbered(roads, start, end)
    if len(roads) <= FEW_ROADS:
        for gone, kept, _ in roads:
            yield merged(roads, start, end, gone, kept)
            yield renumbered(roads, kept, end)
            yield renumbered(roads, start, gone)
    elif route := cheapest_path(start, end, edges_of(roads)):
        for part in route[: len(route) // 16 + 1], route[: len(route) // 2 + 1], route:
            towns = set(part)
            yield renumbered(
                [road for road in roads if towns.issuperset(road[:2])], start, part[-1]
            )
    for divisor in 1000, 10, 2:
        yield arguments(n, [(a, b, toll // divisor) for a, b, toll in roads], start, end)
    yield arguments(n, [(a, b, max(toll - 1, 0)) for a, b, toll in roads], start, end)


def renumbered(roads: list[Road], start: int, end: int) -> Arguments:
    towns = dict.fromkeys([start, *(town for a, b, _ in roads for town in (a, b)), end])
    names = {town: name for name, town in enumerate(towns)}
    renamed = [(names[a], names[b], toll) for a, b, toll in roads]
    return arguments(len(names), renamed, names[start], names[end])


def merged(roads: list[Road], start: int, end: int, gone: int, kept: int) -> Arguments:
    def moved(town: int) -> int:
        return kept if town == gone else town

    left = [(moved(a), moved(b), toll) for a, b, toll in roads if moved(a) != moved(b)]
    return renumbered(left, moved(start), moved(end))


def takes_the_fewest_roads(evidence: Evidence) -> bool:
    return any(answers_as(evidence, partial(first_offer, by, False)) for by in NEAREST_FIRST)


def keeps_the_first_offer(evidence: Evidence) -> bool:
    return any(answers_as(evidence, partial(first_offer, by, False)) for by in CHEAPEST_FIRST)


def keeps_the_first_offer_for_the_end(evidence: Evidence) -> bool:
    return any(answers_as(evidence, partial(first_offer, by, True)) for by in CHEAPEST_FIRST)


def forgets_parallel_roads(evidence: Evidence) -> bool:
    def keeping_the_last(direction: int, roads: list[Road], start: int, end: int) -> int:
        tolls = {(a, b): toll for a, b, toll in roads[::direction]}
        cost = least_cost(start, end, edges_of([(*pair, toll) for pair, toll in tolls.items()]))
        return NO_ROUTE if cost is None else cost

    return any(answers_as(evidence, partial(keeping_the_last, way)) for way in (1, -1))


def gives_up_on_dear_routes(evidence: Evidence) -> bool:
    return every_failure(
        evidence, lambda call: call["got"] == NO_ROUTE and call["expected"] >= MAX_TOLL
    )


def takes_a_pass_for_each_town(evidence: Evidence) -> bool:
    growth = growth_if_only_slow(evidence)
    return growth is not None and (growth["hidden_loop"] or 1.7 <= growth["step_exponent"] <= 2.3)


def edges_of(roads: list[Road]) -> Edges[int]:
    roads_from = defaultdict(list)
    for origin, destination, toll in roads:
        roads_from[origin].append((destination, toll))
    return lambda town: roads_from[town]


def first_offer(order: Order, improves: bool, roads: list[Road], start: int, end: int) -> int:
    """What the end costs when a search first sees it. Other towns' costs may still be improved."""
    if start == end:
        return 0
    edges, turns, best = edges_of(roads), count(1), {start: 0}
    heap: list[tuple[list[int], Offer]] = [([], Offer(start, 0, 0, 0))]
    while heap:
        _, taken = heappop(heap)
        for destination, toll in edges(taken.town):
            paid = taken.paid + toll
            if destination == end:
                return paid
            if destination not in best or (improves and paid < best[destination]):
                best[destination] = paid
                offer = Offer(destination, paid, taken.roads_used + 1, next(turns))
                heappush(heap, ([getattr(offer, field) for field in order], offer))
    return NO_ROUTE


def answers_as(evidence: Evidence, solve: Callable[[list[Road], int, int], int]) -> bool:
    def is_small(call: Call) -> bool:
        return len(call["args"]["roads"]) <= FEW_ROADS

    def fits(call: Call) -> bool:
        if not is_small(call):
            return is_right(call) or is_too_long(call, NO_ROUTE)
        args = call["args"]
        return bool(call["got"] == solve(args["roads"], args["start"], args["end"]))

    return every_answer(evidence, fits) and any(map(is_small, failed(evidence)))
