"""What the search knows of one state. Time is counted in ticks, one for each thing that it does."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple


class Offer(NamedTuple):
    """A way to a state that was the cheapest known from `tick` on."""

    tick: int
    parent: "Visit | None"
    cost: float


@dataclass(slots=True, eq=False)
class Visit:
    state: Hashable
    # Its place in the order of discovery.
    number: int
    parent: "Visit | None"
    cost: float
    depth: int
    # 1 for the half of a two-ended search that starts at the goal.
    side: int
    found_at: int
    taken_at: int | None = None
    # Every offer, the first included, once a cheaper way has turned up.
    offers: tuple[Offer, ...] = ()

    def history(self) -> tuple[Offer, ...]:
        return self.offers or (Offer(self.found_at, self.parent, self.cost),)

    def way_back(self) -> "list[Visit]":
        way = [self]
        while way[-1].parent:
            way.append(way[-1].parent)
        return way


class Look(NamedTuple):
    """One neighbour of the state that was taken, and what came of it."""

    state: Hashable
    weight: float
    # "new", "cheaper", "seen", "blocked", "far" (past the bound) or "met" (by the other end).
    outcome: str
