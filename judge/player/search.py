"""Runs the search that a picture describes, within fixed bounds, and records it."""

import math
from itertools import pairwise

from judge.player.frontiers import frontier_for
from judge.player.picture import Picture, State
from judge.player.timeline import DETAILED_TICKS, Frame, Timeline
from judge.player.visit import Look, Offer, Visit
from judge.problem.code import Unusable

MAX_STATES = 150_000
MAX_EDGES = 1_200_000
MAX_LOOKS_KEPT = 5000
QUEUE_SHOWN = 10
NEWEST_SHOWN = 8


class Search:
    """Without weights it stops on first sight of a goal; with them, when a goal is taken."""

    def __init__(self, picture: Picture) -> None:
        self.picture = picture
        self.timeline = Timeline()
        self.visits: dict[State, Visit] = {}
        # For each blocked state, the first visit that ran into it.
        self.bumps: dict[State, Visit] = {}
        # "found", "unreachable", "blocked" (every start is), "flooded" or "cut" (by the bounds).
        self.ending = ""
        self.cost: float | None = None
        self.path: list[Visit] = []
        self.path_edges: list[tuple[Visit, Visit]] = []
        self.path_count = 0
        self._frontier = frontier_for(picture)
        self._in_order: list[Visit] = []
        self._other_parents: dict[Visit, list[Visit]] = {}
        self._goal: Visit | None = None
        self._tick = self._taken = self._edges = self._ring = self._flood = 0
        self._priority: float = 0

    def run(self) -> None:
        picture = self.picture
        starts = [start for start in dict.fromkeys(picture.starts) if start not in picture.blocked]
        if picture.search == "floods":
            self._flood_from_each(starts)
        else:
            self._spread_from(starts)
        if self._goal:
            self._arrive(self._goal.way_back()[::-1], self._goal.cost)
        elif not self.ending:
            exhausted = "unreachable" if picture.is_goal else "flooded"
            self.ending = "blocked" if picture.starts and not starts else exhausted
        self._tick += 1
        self.timeline.finish(self._frame("end", None, [], closes_ring=True))

    def _spread_from(self, starts: list[State]) -> None:
        for start in starts:
            self._discover(start, None, 1, side=0)
        if self.picture.search == "two-ended" and not self._goal:
            for goal in self.picture.goals:
                if goal not in self.picture.blocked:
                    self._discover(goal, None, 1, side=1)
        self._record("start", None, [], closes_ring=True)
        if not self._goal:
            self._drain()

    def _flood_from_each(self, seeds: list[State]) -> None:
        self._record("start", None, [], closes_ring=True)
        for seed in seeds:
            if seed not in self.visits and not self.ending:
                self._tick += 1
                self._flood += 1
                self._record("flood", self._discover(seed, None, 1, side=0), [], closes_ring=False)
                self._drain()

    def _drain(self) -> None:
        frontier = self._frontier
        visit = frontier.peek()
        while visit and not self.ending:
            frontier.drop()
            self._tick += 1
            self._taken += 1
            self._priority = frontier.priority(visit)
            visit.taken_at = self._tick
            looks = self._take(visit)
            following = frontier.peek()
            closes_ring = (
                following is None
                or following.side != visit.side
                or frontier.priority(following) != self._priority
            )
            # Other shortest paths may still arrive from the rest of this ring.
            if self._goal and (closes_ring or not self.picture.all_paths):
                self.ending = "found"
            self._record("take", visit, looks, closes_ring or bool(self.ending))
            self._ring += closes_ring
            visit = following

    def _take(self, visit: Visit) -> list[Look]:
        picture = self.picture
        looks: list[Look] = []
        if picture.weighted and picture.is_goal and picture.is_goal(visit.state):
            self._goal = visit
            return looks
        detailed = self._tick <= DETAILED_TICKS
        for state, weight in picture.edges[visit.side](visit.state):
            self._edges += 1
            if self._edges > MAX_EDGES or len(self.visits) >= MAX_STATES:
                self.ending = "cut"
                break
            outcome = self._look_at(state, weight, visit)
            if detailed and len(looks) < MAX_LOOKS_KEPT:
                looks.append(Look(state, weight, outcome))
            if outcome == "met":
                break
        return looks

    def _look_at(self, state: State, weight: float, source: Visit) -> str:
        picture = self.picture
        if weight != 1:
            self._require_usable(weight)
        cost = source.cost + weight
        known = self.visits.get(state)
        if known is None:
            if state in picture.blocked:
                self.bumps.setdefault(state, source)
                return "blocked"
            if picture.within is not None and cost > picture.within:
                return "far"
            self._discover(state, source, weight, source.side)
            return "new"
        if known.side != source.side:
            near, far = (known, source) if source.side else (source, known)
            self._arrive(near.way_back()[::-1] + far.way_back(), near.cost + 1 + far.cost)
            return "met"
        if cost < known.cost and known.taken_at is None:
            known.offers = (*known.history(), Offer(self._tick, source, cost))
            known.parent, known.cost, known.depth = source, cost, source.depth + 1
            self._frontier.push(known, weight)
            return "cheaper"
        if picture.all_paths and cost == known.cost:
            self._other_parents.setdefault(known, []).append(source)
        return "seen"

    def _discover(self, state: State, parent: Visit | None, weight: float, side: int) -> Visit:
        cost, depth = (parent.cost + weight, parent.depth + 1) if parent else (0, 0)
        visit = Visit(state, len(self.visits), parent, cost, depth, side, self._tick)
        self.visits[state] = visit
        self._in_order.append(visit)
        self._frontier.push(visit, weight)
        is_goal = self.picture.is_goal
        if is_goal and not (side or self._goal or self.picture.weighted) and is_goal(state):
            self._goal = visit
        return visit

    def _require_usable(self, weight: float) -> None:
        if self.picture.search == "zero-one" and weight != 0:
            raise Unusable(f"An edge weighs {weight!r}, but a zero-one search takes only 0 and 1.")
        if not isinstance(weight, int | float) or not 0 <= weight < math.inf:
            raise Unusable(f"An edge weighs {weight!r}. A weight is a number from 0 up.")

    def _arrive(self, path: list[Visit], cost: float) -> None:
        self.ending, self.path, self.cost = "found", path, cost
        self.path_edges, self.path_count = list(pairwise(path)), 1
        if self.picture.all_paths:
            self._collect_all_paths(path[-1])

    def _collect_all_paths(self, goal: Visit) -> None:
        self.path_edges = []
        ways_on = {goal: 1}
        for _ in range(goal.depth):
            ring, ways_on = ways_on, {}
            for visit, ways in ring.items():
                assert visit.parent
                for parent in dict.fromkeys([visit.parent, *self._other_parents.get(visit, [])]):
                    self.path_edges.append((parent, visit))
                    ways_on[parent] = ways_on.get(parent, 0) + ways
        self.path_count = sum(ways_on.values())

    def _record(self, kind: str, visit: Visit | None, looks: list[Look], closes_ring: bool) -> None:
        if self.timeline.wants(self._tick, closes_ring):
            kind = kind if self._tick <= DETAILED_TICKS else "rings"
            self.timeline.add(self._frame(kind, visit, looks, closes_ring))

    def _frame(self, kind: str, visit: Visit | None, looks: list[Look], closes_ring: bool) -> Frame:
        waiting = self._frontier.front(QUEUE_SHOWN)
        return Frame(
            kind=kind,
            tick=self._tick,
            ring=self._ring,
            priority=self._priority,
            closes_ring=closes_ring,
            flood=self._flood,
            current=visit,
            looks=looks,
            queue=[(each, self._frontier.priority(each)) for each in waiting],
            newest=self._in_order[-NEWEST_SHOWN:],
            seen=len(self.visits),
            taken=self._taken,
        )
