"""The queues that tell one kind of search from another."""

import heapq
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from itertools import chain, count, islice
from typing import Protocol

from judge.player.picture import Picture
from judge.player.visit import Visit


class Frontier(Protocol):
    def push(self, visit: Visit, weight: float) -> None:
        """`weight` is that of the edge which led to it."""

    def peek(self) -> Visit | None:
        """The next to be taken, or None when the search can go no further."""

    def drop(self) -> None:
        """Remove what `peek` gave."""

    def front(self, limit: int) -> list[Visit]:
        """The first few that wait, in order."""

    def priority(self, visit: Visit) -> float:
        """States of one side and one priority make a ring."""
        return visit.cost


class Queue(Frontier):
    """First in, first out, except that a free edge goes to the front, as in 0-1 BFS."""

    def __init__(self) -> None:
        self._waiting: deque[Visit] = deque()

    def push(self, visit: Visit, weight: float) -> None:
        (self._waiting.append if weight else self._waiting.appendleft)(visit)

    def peek(self) -> Visit | None:
        while self._waiting and self._waiting[0].taken_at is not None:
            self._waiting.popleft()
        return self._waiting[0] if self._waiting else None

    def drop(self) -> None:
        self._waiting.popleft()

    def front(self, limit: int) -> list[Visit]:
        return _first_waiting(iter(self._waiting), limit)


class Heap(Frontier):
    """Lowest cost plus estimate first. Of equals, the one nearest the goal, then the oldest."""

    def __init__(self, heuristic: Callable[[Hashable], float] | None) -> None:
        self._heuristic = heuristic
        self._waiting: list[tuple[float, float, int, Visit]] = []
        self._pushes = count()

    def push(self, visit: Visit, weight: float) -> None:
        entry = (self.priority(visit), -visit.cost, next(self._pushes), visit)
        heapq.heappush(self._waiting, entry)

    def peek(self) -> Visit | None:
        while self._waiting and self._waiting[0][-1].taken_at is not None:
            self.drop()
        return self._waiting[0][-1] if self._waiting else None

    def drop(self) -> None:
        heapq.heappop(self._waiting)

    def front(self, limit: int) -> list[Visit]:
        copy = self._waiting.copy()
        return _first_waiting((heapq.heappop(copy)[-1] for _ in self._waiting), limit)

    def priority(self, visit: Visit) -> float:
        return visit.cost + (self._heuristic(visit.state) if self._heuristic else 0)


class TwoQueues(Frontier):
    """One for each end. A whole ring is taken at a time, from the end whose ring is smaller."""

    def __init__(self) -> None:
        self._sides: tuple[deque[Visit], deque[Visit]] = (deque(), deque())
        self._active = self._sides[0]
        self._left_in_ring = 0

    def push(self, visit: Visit, weight: float) -> None:
        self._sides[visit.side].append(visit)

    def peek(self) -> Visit | None:
        if not self._left_in_ring:
            self._active = min(self._sides, key=len)
            self._left_in_ring = len(self._active)
        return self._active[0] if self._active else None

    def drop(self) -> None:
        self._active.popleft()
        self._left_in_ring -= 1

    def front(self, limit: int) -> list[Visit]:
        return list(chain.from_iterable(islice(side, limit // 2) for side in self._sides))


def frontier_for(picture: Picture) -> Frontier:
    if picture.search in ("dijkstra", "a-star"):
        return Heap(picture.heuristic)
    return TwoQueues() if picture.search == "two-ended" else Queue()


def _first_waiting(entries: Iterator[Visit], limit: int) -> list[Visit]:
    """A state that became cheaper was pushed again, so it may be there twice or already taken."""
    found: dict[Visit, None] = {}
    for visit in entries:
        if visit.taken_at is None:
            found[visit] = None
        if len(found) == limit:
            break
    return list(found)
