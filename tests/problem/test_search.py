from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from reference.search import distances, shortest_path

NODES = st.integers(0, 6)
EDGES = st.sets(st.tuples(NODES, NODES))


def following(edges):
    return lambda node: [to for start, to in edges if start == node]


def relaxed(starts, edges):
    """Bellman-Ford, which shares nothing with a breadth-first search."""
    best = dict.fromkeys(starts, 0)
    for start, to in list(edges) * 7:
        if start in best:
            best[to] = min(best.get(to, 99), best[start] + 1)
    return best


@given(st.lists(NODES), EDGES)
def test_distances_are_from_the_nearest_start(starts, edges):
    assert distances(starts, following(edges)) == relaxed(starts, edges)


@given(NODES, NODES, EDGES)
def test_a_path_is_real_and_shortest(start, goal, edges):
    path = shortest_path(start, goal, following(edges))
    steps = relaxed([start], edges).get(goal)
    if steps is None:
        assert path is None
    else:
        assert (path[0], path[-1], len(path)) == (start, goal, steps + 1)
        assert set(pairwise(path)) <= edges


def test_an_infinite_space_is_searched_only_as_far_as_needed():
    assert shortest_path(0, -2, lambda n: (n + 1, n - 1)) == [0, -1, -2]
    assert distances([0], lambda n: (n + 1, n - 1), within=1) == {0: 0, 1: 1, -1: 1}
