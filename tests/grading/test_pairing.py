"""Free order together with a tolerance."""

import itertools
import math
import random

import pytest

import judge
from judge.grading import pairing
from judge.grading.comparison import difference
from judge.problem.spec import Comparison
from judge.problem.types import parse_type
from tests.problem.specs import spec_text
from tests.support.sets import write_set

ROWS = parse_type("list[list[float]]")
LOOSE = Comparison(unordered=(0,), tolerance=1e-5)
TYPES = (
    "list[float | None]",
    "list[list[float]]",
    "list[tuple[float, float]]",
    "list[tuple[int, float]]",
    "list[list[tuple[float, float]]]",
    "list[dict[str, list[float]]]",
    "dict[str, list[tuple[float, float, float]]]",
)


def by_brute_force(expected, got, declared, comparison, depth=0):
    def same(place, other):
        part = declared.part(place)
        return by_brute_force(expected[place], other, part, comparison, depth + 1)

    if expected is None or got is None or declared.kind == "int":
        return expected == got
    if declared.kind == "float":
        tolerance = comparison.tolerance
        return math.isclose(expected, got, rel_tol=tolerance, abs_tol=tolerance)
    if declared.kind == "dict":
        return expected.keys() == got.keys() and all(map(same, got, got.values()))
    free = depth in comparison.unordered and len(set(declared.parts)) == 1
    orders = itertools.permutations(got) if free else [got]
    return len(expected) == len(got) and any(
        all(map(same, itertools.count(), order)) for order in orders
    )


def drawn(rng, declared, most=5):
    if declared.optional and rng.random() < 0.2:
        return None
    if declared.kind == "list":
        return [drawn(rng, declared.parts[0], 3) for _ in range(rng.randint(0, most))]
    if declared.kind == "tuple":
        return [drawn(rng, part, 3) for part in declared.parts]
    if declared.kind == "dict":
        return {key: drawn(rng, declared.parts[0], most) for key in "ab"[: rng.randint(1, 2)]}
    return rng.randint(0, 1) if declared.kind == "int" else 0.9 + rng.randint(0, 4) * 0.06


def disturbed(rng, value, declared, depths, depth=0):
    if isinstance(value, dict):
        part = declared.parts[0]
        return {key: disturbed(rng, value[key], part, depths, depth + 1) for key in reversed(value)}
    if not isinstance(value, list):
        moves = [0, 0, 0, 0.06, -0.06, 0.06, -0.06, 0.12, -2]
        return value + rng.choice(moves) if isinstance(value, float) else value
    items = [
        disturbed(rng, each, declared.part(at), depths, depth + 1) for at, each in enumerate(value)
    ]
    if depth in depths and len(set(declared.parts)) == 1:
        rng.shuffle(items)
    return items[1:] if declared.kind == "list" and rng.random() < 0.03 else items


@pytest.mark.parametrize("written", TYPES)
def test_it_agrees_with_trying_every_order(written, monkeypatch):
    monkeypatch.setattr(pairing, "LEAF_ITEMS", 1)
    rng, declared, rulings = random.Random(written), parse_type(written), []
    for _ in range(600):
        depths = tuple(depth for depth in range(3) if rng.random() < 0.7)
        comparison = Comparison(depths, rng.choice([0, 0.07, 0.07, 0.1, 0.15, 1.5]))
        expected = drawn(rng, declared)
        got = disturbed(rng, expected, declared, depths)
        rulings.append(by_brute_force(expected, got, declared, comparison))
        accepted = difference(expected, got, declared, comparison) is None
        assert accepted == rulings[-1], (expected, got, comparison)
    assert 50 < sum(rulings) < 550


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("[[1, 5], [1.0000001, 3]]", "The case passed."),
        ("[[1, 5], [1.0000001, 5]]", "The answer holds [1.0000001, 5] too many times."),
        ("[[1.0000001, 3], [1, 4]]", "The answer holds [1, 4] and should not."),
        ("[[1.0000001, 3]]", "The answer lacks [1.0, 5.0]."),
        ("[[1, 5], [1, 10**3999]]", f"The answer holds [1, {10**39}…] and should not."),
    ],
)
def test_noise_that_reorders_items_changes_no_verdict(tmp_path, solution, answer, message):
    spec = spec_text(
        returns=str(ROWS),
        expected="[[1.0, 5.0], [1.0, 3.0]]",
        comparison="{unordered: [0], tolerance: 1e-5}",
    )
    file = solution(f"def total(value): return {answer}")
    assert judge.run(file, problem_set=write_set(tmp_path, spec)).message == message


@pytest.mark.parametrize("depths", [(), (0,), (1,), (0, 1)])
@pytest.mark.parametrize("tolerance", [0, 1e-320, 1e-5, 2])
def test_a_huge_int_is_close_only_to_itself(depths, tolerance):
    comparison, huge = Comparison(depths, tolerance), -(10**3999)
    assert difference([[1.5, 1e308]], [[1.5, huge]], ROWS, comparison)
    assert difference([[huge, 1.5]], [[1.5, 1.5]], ROWS, comparison)
    assert difference([[huge], [2.0]], [[huge + 1], [2]], ROWS, comparison)


def test_a_whole_float_is_not_blamed_for_being_written_as_an_int():
    found = difference([[1.0], [2.0]], [[1], [3]], ROWS, Comparison(unordered=(0,)))
    assert found == "The answer holds [3] and should not."


CROWDS = {
    "a grid": lambda at: [float(at // 45), float(at % 45)],
    "all alike": lambda at: [1.0, 1.0],
    "each close to many": lambda at: [at // 45 * 2e-6, at % 45 * 2e-6],
    "one long chain": lambda at: [at * 6e-6, 0.5],
}


@pytest.mark.parametrize("crowd", CROWDS)
def test_the_work_grows_with_the_items_and_not_with_the_pairs(crowd, monkeypatch):
    rng, size, tries, fit = random.Random(0), 2000, itertools.count(), pairing._fit
    monkeypatch.setattr(pairing, "_fit", lambda *args: next(tries) >= 0 and fit(*args))
    expected = [CROWDS[crowd](at) for at in range(size)]
    got = [[each + rng.uniform(-5e-6, 5e-6) for each in row] for row in expected]
    rng.shuffle(got)
    assert difference(expected, got, ROWS, LOOSE) is None
    expected[0] = [-1.0, -1.0]
    assert difference(expected, got, ROWS, LOOSE)
    assert next(tries) < 100 * size
