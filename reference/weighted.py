"""Cheapest paths over any rule that gives a state's edges. No edge may cost less than zero."""

from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count

from reference.search import State, path_to

Edges = Callable[[State], Iterable[tuple[State, int]]]
Estimate = Callable[[State], float]


def no_estimate(state: object) -> float:
    return 0


def settle(
    start: State, edges: Edges[State], estimate: Estimate[State] = no_estimate
) -> Iterator[tuple[State, State | None, int]]:
    """Yield (state, parent, cost) for each reachable state, lowest cost plus estimate first.

    The search is lazy, so the space may be infinite. The start has no parent. Along an edge, the
    estimate must never fall by more than the edge costs.
    """
    # Ties go to the newest entry, which follows one good route instead of all of them. It also
    # means that states are never compared.
    age = count(-1, -1)
    heap: list[tuple[float, int, int, State, State | None]] = [(0, 0, 0, start, None)]
    settled: set[State] = set()
    while heap:
        _, _, cost, state, parent = heappop(heap)
        if state in settled:
            continue
        settled.add(state)
        yield state, parent, cost
        for following, weight in edges(state):
            if following not in settled:
                total = cost + weight
                heappush(heap, (total + estimate(following), next(age), total, following, state))


def cheapest_path(
    start: State, goal: State, edges: Edges[State], estimate: Estimate[State] = no_estimate
) -> list[State] | None:
    """The states of one cheapest path, both ends included, or None if there is none."""
    parents: dict[State, State | None] = {}
    for state, parent, _ in settle(start, edges, estimate):
        parents[state] = parent
        if state == goal:
            return path_to(goal, parents)
    return None


def least_cost(start: State, goal: State, edges: Edges[State]) -> int | None:
    """What a cheapest path costs, or None if there is none."""
    return next((cost for state, _, cost in settle(start, edges) if state == goal), None)
