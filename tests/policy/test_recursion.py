import sys

import pytest

FLOOD = """
    import sys
    sys.setrecursionlimit(2000)
    seen = set()
    def flood(x, y):
        if not (0 <= x < 300 and 0 <= y < 300) or (x, y) in seen:
            return 0
        seen.add((x, y))
        return 1 + flood(x + 1, y) + flood(x - 1, y) + flood(x, y + 1) + flood(x, y - 1)
    result = flood(0, 0)
"""
CACHED = """
    @cache
    def function(n):
        return n and 1 + function(n - 1)
    class Steps:
        @functools.lru_cache(maxsize=1000)
        def method(self, n):
            return n and 1 + self.method(n=n - 1)
    result = function(50_000), Steps().method(50_000)
"""
THROUGH_A_BUILTIN = """
    def depth(n):
        return n and 1 + sum(map(depth, [n - 1]))
    def echo(n):
        return str(depth(20_000))
"""


@pytest.fixture(params=["confined", "policy_alone"])
def bench(request):
    return request.getfixturevalue(request.param)


def test_a_300_by_300_flood_fits_even_if_the_solution_lowers_the_limit(bench):
    assert bench.result(FLOOD) == "90000"


def test_recursion_through_a_cache_goes_deep(bench):
    assert bench.result(CACHED) == "(50000, 50000)"


def test_recursion_through_a_builtin_works_or_is_blamed_on_the_interpreter(confined):
    verdict = confined.judge(THROUGH_A_BUILTIN)
    if sys.version_info < (3, 12) or verdict.verdict == "accepted":
        assert verdict.got == "20000"
    else:
        assert verdict.hit_interpreter_limit
        assert "This version of Python limits recursion" in verdict.message


@pytest.mark.parametrize(
    ("onwards", "answer"),
    [
        ("1 + sum({})", "22500"),
        ("1 + max({})", "22500"),
        ("(x, y) == (149, 0) or any({})", "True"),
        ("all(go(*c) or 1 for c in around)", "True"),
    ],
)
def test_a_flood_through_a_generator_fits(confined, onwards, answer):
    source = f"""
        def echo(n):
            seen = set()
            def go(x, y):
                if not (0 <= x < 150 and 0 <= y < 150) or (x, y) in seen:
                    return 0
                seen.add((x, y))
                around = (x, y + 1), (x, y - 1), (x + 1, y), (x - 1, y)
                return {onwards.format("go(*c) for c in around")}
            return str(go(0, 0))
    """
    assert confined.answer(source) == answer


def test_a_generator_that_recurses_stays_lazy_and_an_own_sum_gets_it(confined):
    snippet = """
        calls = []
        def sum(items): return type(items).__name__
        def go(n):
            calls.append(n)
            return n or (any(go(k) for k in (1, 2)), sum(go(k) for k in (3,)))
        result = go(0), calls
    """
    assert confined.result(snippet) == "((True, 'generator'), [0, 1])"
