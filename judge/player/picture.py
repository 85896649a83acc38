"""What a problem's `picture` function returns, checked and with its defaults filled in."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any

from judge.errors import did_you_mean
from judge.player.names import legible
from judge.problem.code import Unusable

State = Hashable
Edges = Callable[[State], Iterable[tuple[State, float]]]

MAX_LISTED = 1_000_000
WEIGHTED = ("zero-one", "dijkstra", "a-star")
SEARCHES = ("breadth-first", "floods", "two-ended", *WEIGHTED)
LAYOUTS = ("graph", "board", "grid")
FUNCTIONS = (
    "neighbours",
    "edges",
    "backwards",
    "is_goal",
    "heuristic",
    "label",
    "position",
    "text",
    "conclusion",
)
LISTS = ("starts", "blocked", "shaded", "others")
KEYS = (
    *FUNCTIONS,
    *LISTS,
    "search",
    "layout",
    "goal",
    "within",
    "all_paths",
    "size",
    "words",
    "note",
)
WORDS = {
    "state": "state",
    "states": "states",
    "step": "step",
    "steps": "steps",
    "blocked": "blocked",
    "shaded": "costly",
    "flood": "flood",
    "floods": "floods",
}


@dataclass(frozen=True)
class Findings:
    """What a search that came to its end has found, for the picture's `conclusion`."""

    # Of the path to the goal, or None if there is none.
    cost: float | None
    # Of every state that was reached, from its own end of the search.
    costs: dict[State, float]
    path_count: int
    flood_count: int


@dataclass(frozen=True)
class Picture:
    search: str
    layout: str
    starts: list[State]
    # One rule for each end of the search. Without weights, every edge weighs 1.
    edges: tuple[Edges, Edges]
    goals: list[State]
    is_goal: Callable[[State], bool] | None
    heuristic: Callable[[State], float] | None
    within: float | None
    all_paths: bool
    blocked: dict[State, None]
    shaded: list[State]
    others: list[State]
    label: Callable[[State], object]
    position: Callable[[State], Any]
    text: Callable[[State], object] | None
    size: tuple[int, int] | None
    words: dict[str, str]
    note: str
    conclusion: Callable[[Findings], object] | None

    @property
    def weighted(self) -> bool:
        return self.search in WEIGHTED


def read_picture(given: object) -> Picture:
    if not isinstance(given, dict):
        raise Unusable(f"`picture` must return a dict, not a {type(given).__name__}.")
    _require_known(given, KEYS, "key")
    _require_known(given.get("words", {}), tuple(WORDS), "word")
    usual = "a-star" if "heuristic" in given else "dijkstra" if "edges" in given else SEARCHES[0]
    search, layout = given.get("search", usual), given.get("layout", LAYOUTS[0])
    _require_known([search], SEARCHES, "search")
    _require_known([layout], LAYOUTS, "layout")
    _require_fit(given, search)
    lists = {key: list(islice(given.get(key, ()), MAX_LISTED)) for key in LISTS}
    goals = [given["goal"]] if "goal" in given else []
    forwards = given["edges"] if search in WEIGHTED else _unit_edges(given["neighbours"])
    return Picture(
        search=search,
        layout=layout,
        starts=lists["starts"],
        edges=(forwards, _unit_edges(given["backwards"]) if "backwards" in given else forwards),
        goals=goals,
        is_goal=given.get("is_goal", goals.__contains__ if goals else None),
        heuristic=given.get("heuristic"),
        within=given.get("within"),
        all_paths=bool(given.get("all_paths")),
        blocked=dict.fromkeys(lists["blocked"]),
        shaded=lists["shaded"],
        others=lists["others"],
        label=given.get("label", str),
        position=given.get("position", lambda state: state),
        text=given.get("text"),
        size=given.get("size"),
        words={key: legible(word) for key, word in (WORDS | given.get("words", {})).items()},
        note=legible(given.get("note", ""), width=600),
        conclusion=given.get("conclusion"),
    )


def _unit_edges(neighbours: Callable[[State], Iterable[State]]) -> Edges:
    return lambda state: ((near, 1) for near in neighbours(state))


def _require_known(names: Iterable[object], known: tuple[str, ...], kind: str) -> None:
    for name in names:
        if name not in known:
            hint = did_you_mean(str(name), known) or f" Choose from {', '.join(known)}."
            raise Unusable(f"The picture's {kind} `{name}` is unknown.{hint}")


def _require_fit(given: dict[str, Any], search: str) -> None:
    """Each search needs some keys, and would silently ignore some others."""
    needed = ["starts", "edges" if search in WEIGHTED else "neighbours"]
    needed += {"a-star": ["heuristic"], "two-ended": ["goal"]}.get(search, [])
    allowed = {
        "neighbours": search not in WEIGHTED,
        "edges": search in WEIGHTED,
        "heuristic": search == "a-star",
        "backwards": search == "two-ended",
        "all_paths": search == "breadth-first",
        "size": given.get("layout") == "grid",
        "within": search != "two-ended",
        "goal": search != "floods",
        "is_goal": search not in ("floods", "two-ended"),
    }
    for key in needed:
        if key not in given:
            raise Unusable(f"The picture of a {search} search needs `{key}`.")
    for key, value in given.items():
        if not allowed.get(key, True):
            user = "layout other than a grid" if key == "size" else f"{search} search"
            raise Unusable(f"The picture of a {user} cannot use `{key}`.")
        if key in FUNCTIONS and not callable(value):
            raise Unusable(f"The picture's `{key}` must be a function.")
        if key in LISTS and (isinstance(value, str) or not isinstance(value, Iterable)):
            raise Unusable(f"The picture's `{key}` must be a list of states.")
