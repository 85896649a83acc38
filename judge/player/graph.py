"""Chooses what to draw of a graph: a column for each ring, with a sample of a crowded one."""

from collections import defaultdict
from itertools import islice
from typing import Any

from judge.player.names import Names
from judge.player.picture import State
from judge.player.search import Search
from judge.player.visit import Visit

MAX_ROWS = 11
MAX_BLOCKED_ROWS = 8
COLUMNS_AT_EACH_END = 20
MAX_EDGES = 1500
FEW_NODES = 30

# A side of the search, and a depth on that side.
Place = tuple[int, int]


def draw_graph(search: Search, names: Names) -> dict[str, Any]:
    rings: dict[Place, list[Visit]] = defaultdict(list)
    bumped: dict[Place, list[State]] = defaultdict(list)
    for visit in search.visits.values():
        rings[visit.side, visit.depth].append(visit)
    for state, source in search.bumps.items():
        bumped[source.side, source.depth + 1].append(state)
    # The far end's rings are mirrored, so that the two searches meet in the middle.
    places = sorted({*rings, *bumped}, key=lambda at: (at[0], -at[1] if at[0] else at[1]))
    folded = places[COLUMNS_AT_EACH_END:-COLUMNS_AT_EACH_END]

    sampler = _Sampler(search, names)
    columns = {
        place: sampler.ring(place, rings[place], bumped[place])
        for place in sorted({*places} - {*folded})
    }
    if folded:
        columns[folded[0]] = sampler.fold([visit for at in folded for visit in rings[at]], folded)
    ordered = [columns[place] for place in places if place in columns]
    return {
        "columns": ordered + sampler.unreached(),
        "edges": sampler.edges(),
        "crowded": len(sampler.drawn) > FEW_NODES,
        "first_path": [visit.number for visit in search.path if visit.state in sampler.drawn],
        "path": [
            [source.number, target.number]
            for source, target in search.path_edges
            if source.state in sampler.drawn and target.state in sampler.drawn
        ],
    }


class _Sampler:
    def __init__(self, search: Search, names: Names) -> None:
        self._search, self._names = search, names
        self._frame_at = search.timeline.frame_at
        self._on_path = {*search.path, *(source for source, _ in search.path_edges)}
        self._first_path = {*search.path}
        self.drawn: set[State] = set()

    def ring(self, place: Place, visits: list[Visit], blocked: list[State]) -> dict[str, Any]:
        """Rings must be asked for from the inside out."""

        def claim(visit: Visit) -> tuple[bool, ...]:
            orphan = visit.parent is not None and visit.parent.state not in self.drawn
            return visit not in self._first_path, visit not in self._on_path, orphan

        in_view = [state for state in blocked if self._search.bumps[state].state in self.drawn]
        walls = in_view[: max(2, min(MAX_BLOCKED_ROWS, MAX_ROWS - len(visits)))]
        shown = sorted(sorted(visits, key=claim)[: MAX_ROWS - len(walls)], key=_discovery)
        self.drawn.update(walls, (visit.state for visit in shown))
        hidden = [visit for visit in visits if visit.state not in self.drawn]
        return {
            "kind": "ring",
            "side": place[0],
            "depth": place[1],
            "size": len(visits),
            "nodes": [*map(self._node, shown), *map(self._unseen_node, walls)],
            "hidden": len(hidden),
        }

    def fold(self, visits: list[Visit], places: list[Place]) -> dict[str, Any]:
        return {
            "kind": "fold",
            "rings": len(places),
            "size": len(visits),
            "nodes": [],
            "hidden": len(visits),
        }

    def unreached(self) -> list[dict[str, Any]]:
        search, picture = self._search, self._search.picture
        listed = dict.fromkeys([*picture.starts, *picture.goals, *picture.others])
        left = [state for state in listed if state not in search.visits and state not in self.drawn]
        column = {
            "kind": "unreached",
            "size": len(left),
            "nodes": [self._unseen_node(state) for state in left[:MAX_ROWS]],
            "hidden": len(left[MAX_ROWS:]),
        }
        return [column] if left else []

    def edges(self) -> list[list[float]]:
        """[from, to, weight, first frame]: the edges of which both ends are drawn."""
        search, id_of = self._search, self._names.id_of
        found: dict[tuple[int, int], tuple[float, int]] = {}

        def add(source: Visit, target: State, weight: float, tick: int | None) -> None:
            if source.state != target and source.state in self.drawn and target in self.drawn:
                found.setdefault((source.number, id_of(target)), (weight, self._frame_at(tick)))

        for visit in search.visits.values():
            for tick, parent, cost in reversed(visit.history()):
                if parent:
                    add(parent, visit.state, cost - parent.cost, tick)
        for source, target in search.path_edges:
            add(source, target.state, 1, search.timeline.frames[-1].tick)
        for state, source in search.bumps.items():
            add(source, state, 1, source.taken_at)
        for frame in search.timeline.frames:
            for look in frame.looks:
                if frame.current and len(found) < MAX_EDGES:
                    add(frame.current, look.state, look.weight, frame.tick)
        # The edges that the search never needed are often the ones that a wrong search takes.
        for visit in search.visits.values() if len(self.drawn) <= FEW_NODES else ():
            if visit.taken_at is None and visit.state in self.drawn:
                untried = search.picture.edges[visit.side](visit.state)
                for state, weight in islice(untried, MAX_EDGES):
                    add(visit, state, weight, search.timeline.frames[-1].tick)
        return [[*ends, *facts] for ends, facts in found.items()]

    def _node(self, visit: Visit) -> dict[str, Any]:
        return {
            "id": self._names.id_of(visit.state),
            "found": self._frame_at(visit.found_at),
            "taken": self._frame_at(visit.taken_at),
            "offers": [
                [self._frame_at(tick), parent.number if parent else None, cost]
                for tick, parent, cost in visit.history()
            ],
            "goal": visit.state in self._search.picture.goals or [visit] == self._search.path[-1:],
            "blocked": False,
        }

    def _unseen_node(self, state: State) -> dict[str, Any]:
        picture, source = self._search.picture, self._search.bumps.get(state)
        never = self._frame_at(None)
        blocked = state in picture.blocked
        return {
            "id": self._names.id_of(state),
            "found": self._frame_at(source.taken_at) if source else 0 if blocked else never,
            "taken": never,
            "offers": [],
            "goal": state in picture.goals,
            "blocked": blocked,
        }


def _discovery(visit: Visit) -> tuple[int, int]:
    return visit.parent.number if visit.parent else -1, visit.number
