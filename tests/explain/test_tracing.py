import itertools
import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.player import search, trace
from judge.problem.code import Unusable
from tests.explain import pictures

LINKS = {"a": "bc", "b": "ad", "c": "ad", "d": "e", "e": "", "z": ""}
NODES = range(8)


def links(**keys):
    return {"starts": ["a"], "neighbours": LINKS.get, **keys}


def path_of(traced):
    return [traced["labels"][number] for number in traced["path"]]


def queues_of(traced):
    return [[traced["labels"][each[0]] for each in frame["queue"]] for frame in traced["frames"]]


def test_breadth_first_search_shows_the_queue_after_each_state():
    traced = trace(links(goal="e"))
    assert queues_of(traced) == [["a"], ["b", "c"], ["c", "d"], ["d"], ["e"], ["e"]]
    assert [frame["closes"] for frame in traced["frames"]] == [True, True, False, True, True, True]
    assert (path_of(traced), traced["cost"]) == (["a", "b", "d", "e"], 3)


@pytest.mark.parametrize(
    ("keys", "ending", "seen"),
    [
        ({"goal": "a"}, "found", 1),
        ({"goal": "a", "search": "two-ended"}, "found", 1),
        ({"is_goal": lambda state: state > "c"}, "found", 4),
        ({"goal": "z"}, "unreachable", 5),
        ({"goal": "e", "blocked": ["d"]}, "unreachable", 3),
        ({"goal": "e", "blocked": ["a"]}, "blocked", 0),
        ({"within": 1}, "flooded", 3),
        ({"within": 0}, "flooded", 1),
        ({"starts": []}, "flooded", 0),
        ({}, "flooded", 5),
    ],
)
def test_endings(keys, ending, seen):
    traced = trace(links(**keys))
    assert (traced["ending"], traced["frames"][-1]["seen"]) == (ending, seen)


def test_many_sources_share_the_first_ring():
    frames = trace(pictures.grid(1, 9, starts=[(0, 0), (0, 8)]))["frames"]
    assert (frames[0]["seen"], frames[-1]["seen"], frames[-1]["priority"]) == (2, 9, 4)


def test_each_island_is_a_flood():
    frames = trace(pictures.islands())["frames"]
    assert sum(frame["kind"] == "flood" for frame in frames) == frames[-1]["flood"] == 5


def test_dijkstra_lowers_a_cost_that_is_still_waiting():
    traced = trace(pictures.roads())
    assert (path_of(traced), traced["cost"]) == (["home", "ford", "mill", "farm", "town"], 8)
    assert queues_of(traced)[1:3] == [["ford", "inn", "mill"], ["inn", "mill", "farm"]]
    assert traced["frames"][2]["outcomes"] == {"cheaper": 2, "new": 1}


def test_a_free_edge_goes_to_the_front():
    edges = {"a": [("b", 1), ("c", 0)], "b": [], "c": []}
    traced = trace({"search": "zero-one", "starts": ["a"], "edges": edges.get})
    assert queues_of(traced)[1] == ["c", "b"]


def test_a_heuristic_keeps_the_cost_and_saves_work():
    unguided = pictures.open_field()
    del unguided["heuristic"]
    guided, plain = trace(pictures.open_field()), trace(unguided)
    assert guided["cost"] == plain["cost"] == 15
    assert guided["frames"][-1]["taken"] * 10 < plain["frames"][-1]["taken"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "weights"),
    [("breadth-first", [1]), ("two-ended", [1]), ("zero-one", [0, 1]), ("dijkstra", range(6))],
)
@given(data=st.data())
def test_every_search_agrees_with_bellman_ford(kind, weights, data):
    ends = st.tuples(st.sampled_from(NODES), st.sampled_from(NODES))
    edges = data.draw(st.dictionaries(ends, st.sampled_from(weights), min_size=8))
    best = [0, *[math.inf] * 7]
    for _, ((a, b), weight) in itertools.product(NODES, edges.items()):
        best[b] = min(best[b], best[a] + weight)

    picture = {"search": kind, "starts": [0], "goal": 7}
    if len(weights) > 1:
        picture["edges"] = lambda at: [(b, cost) for (a, b), cost in edges.items() if a == at]
    else:
        picture["neighbours"] = lambda at: [b for a, b in edges if a == at]
    if kind == "two-ended":
        picture["backwards"] = lambda at: [a for a, b in edges if b == at]
    traced = trace(picture)

    if best[7] == math.inf:
        assert traced["ending"] == "unreachable"
    else:
        walked = sum(edges[pair] for pair in itertools.pairwise(map(int, path_of(traced))))
        assert traced["cost"] == walked == best[7]


def test_a_small_graph_ends_with_the_edges_that_were_not_needed():
    triangle = {"a": "bc", "b": "ac", "c": "ab"}
    traced = trace({"starts": ["a"], "neighbours": triangle.get, "goal": "c"})
    assert [1, 2, 1, len(traced["frames"]) - 1] in traced["drawing"]["edges"]


def test_all_shortest_paths_are_counted_and_drawn():
    traced = trace(pictures.all_paths())
    assert (traced["path_count"], len(traced["drawing"]["path"])) == ("6", 12)


def test_labels_keep_their_lines_but_no_control_characters():
    assert path_of(trace(pictures.puzzle()))[-1] == "1 2 3\n4 5 ·"
    traced = trace(links(goal="a", label=lambda _: "\x1b\u202e\ud800" + "x" * 99))
    assert path_of(traced) == [r"\x1b\u202e\ud800" + "x" * 11 + "…"]


@pytest.mark.parametrize("picture", [pictures.corridor, pictures.large_grid])
def test_a_large_search_is_summarised(picture):
    traced = trace(picture())
    assert traced["frames"][-1]["seen"] > 5000
    assert len(traced["frames"]) <= 502
    assert len(json.dumps(traced)) < 300_000


def test_a_vast_board_is_drawn_in_blocks():
    drawing = trace(pictures.open_field(5000, 0))["drawing"]
    assert drawing["width"] <= 400 < drawing["width"] * drawing["block"]


@pytest.mark.parametrize(
    "neighbours", [lambda at: [at + 1], itertools.count, lambda at: itertools.repeat(at)]
)
def test_an_endless_search_is_cut(monkeypatch, neighbours):
    monkeypatch.setattr(search, "MAX_STATES", 1000)
    monkeypatch.setattr(search, "MAX_EDGES", 10_000)
    assert trace({"starts": [0], "neighbours": neighbours, "goal": -1})["ending"] == "cut"


@pytest.mark.parametrize(
    ("picture", "complaint"),
    [
        (None, "must return a dict"),
        (links(neighbors=None), "Did you mean `neighbours`"),
        (links(layout="spiral"), "Choose from graph, board, grid"),
        (links(search="two-ended"), "needs `goal`"),
        (links(search="floods", goal="e"), "cannot use `goal`"),
        (links(size=(1, 1)), "cannot use `size`"),
        (links(label="text"), "`label` must be a function"),
        (links(starts="a"), "`starts` must be a list"),
        (links(layout="grid"), "two whole numbers"),
        ({"starts": [0], "edges": lambda _: [(1, -1)]}, "from 0 up"),
        ({"starts": [0], "edges": lambda _: [(1, 2)], "search": "zero-one"}, "only 0 and 1"),
    ],
)
def test_a_faulty_picture_is_explained(picture, complaint):
    with pytest.raises(Unusable, match=complaint):
        trace(picture)
