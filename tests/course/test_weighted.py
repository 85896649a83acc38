from itertools import islice, pairwise

from hypothesis import given
from hypothesis import strategies as st

from reference.weighted import cheapest_path, least_cost, settle

NODES = st.integers(0, 5)
WEIGHTS = st.dictionaries(st.tuples(NODES, NODES), st.integers(0, 9))


def leaving(weights):
    return lambda node: [(to, weight) for (start, to), weight in weights.items() if start == node]


def relaxed(start, weights):
    """Bellman-Ford, which needs no heap."""
    best = {start: 0}
    for (origin, to), weight in list(weights.items()) * 6:
        if origin in best:
            best[to] = min(best.get(to, 99), best[origin] + weight)
    return best


@given(NODES, WEIGHTS)
def test_each_state_is_settled_once_and_cheapest_first(start, weights):
    settled = [(state, cost) for state, _, cost in settle(start, leaving(weights))]
    assert sorted(settled) == sorted(relaxed(start, weights).items())
    assert all(earlier <= later for (_, earlier), (_, later) in pairwise(settled))


@given(NODES, NODES, WEIGHTS, st.sampled_from([0, 0.5, 1]))
def test_a_path_is_real_and_cheapest_under_any_sound_estimate(start, goal, weights, share):
    left = relaxed(goal, {(to, origin): weight for (origin, to), weight in weights.items()})
    path = cheapest_path(start, goal, leaving(weights), lambda node: share * left.get(node, 99))
    assert least_cost(start, goal, leaving(weights)) == left.get(start)
    if start in left:
        assert (path[0], path[-1]) == (start, goal)
        assert sum(weights[edge] for edge in pairwise(path)) == left[start]
    else:
        assert path is None


def test_an_estimate_leads_straight_through_an_infinite_space():
    search = settle(0, lambda n: [(n + 1, 1), (n - 1, 1)], lambda n: abs(3 - n))
    assert list(islice(search, 4)) == [(0, None, 0), (1, 0, 1), (2, 1, 2), (3, 2, 3)]


def test_states_need_no_order():
    assert cheapest_path("a", 1j, lambda state: [(1j, 1), (2j, 1)]) == ["a", 1j]
