"""Breadth-first search over any rule that gives a state's neighbours."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

State = TypeVar("State", bound=Hashable)
Neighbours = Callable[[State], Iterable[State]]


def explore(
    starts: Iterable[State], neighbours: Neighbours[State]
) -> Iterator[tuple[State, State | None, int]]:
    """Yield (state, parent, distance) for each reachable state, nearest first.

    The search is lazy, so the space may be infinite. A start has no parent.
    """
    distance = dict.fromkeys(starts, 0)
    queue = deque(distance)
    for start in distance:
        yield start, None, 0
    while queue:
        state = queue.popleft()
        for following in neighbours(state):
            if following not in distance:
                distance[following] = distance[state] + 1
                queue.append(following)
                yield following, state, distance[following]


def distances(
    starts: Iterable[State], neighbours: Neighbours[State], within: int | None = None
) -> dict[State, int]:
    """Steps from the nearest start to each state, up to `within` steps if that is given."""
    found: dict[State, int] = {}
    for state, _, distance in explore(starts, neighbours):
        if within is not None and distance > within:
            break
        found[state] = distance
    return found


def shortest_path(start: State, goal: State, neighbours: Neighbours[State]) -> list[State] | None:
    """The states of one shortest path, both ends included, or None if there is none."""
    parents: dict[State, State | None] = {}
    for state, parent, _ in explore([start], neighbours):
        parents[state] = parent
        if state == goal:
            return path_to(goal, parents)
    return None


def path_to(goal: State, parents: dict[State, State | None]) -> list[State]:
    """Follow parent pointers back from `goal`, and return the path from its start."""
    path = [goal]
    while (parent := parents[path[-1]]) is not None:
        path.append(parent)
    return path[::-1]
