import random
import sys

import pytest

from tests.policy.bench import open_bench, plain_result
from tests.policy.idioms import LANGUAGE, LIBRARY, NEWER_SYNTAX

IDIOMS = LANGUAGE | LIBRARY
MODULES = (
    "sys json datetime statistics typing string re collections heapq bisect copy math random "
    "itertools functools operator sortedcontainers"
)
LEETCODE_PRELUDE = (
    "".join(f"from {name} import *\n" for name in MODULES.split())
    + f"import {MODULES.replace(' ', ', ')}\n"
    + "from builtins import pow\nxrange = range"
)


@pytest.mark.parametrize("name", IDIOMS)
def test_an_idiom_means_what_it_means_in_cpython(confined, name):
    assert confined.result(IDIOMS[name]) == plain_result(IDIOMS[name])


@pytest.mark.slow
def test_the_idioms_mean_the_same_one_after_another_without_fork(confined, tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGE_NO_FORK", "1")
    with open_bench(tmp_path, "portable") as warm:
        for name, idiom in IDIOMS.items():
            assert warm.result(idiom) == confined.result(idiom), name


@pytest.mark.skipif(sys.version_info < (3, 12), reason="the syntax came with Python 3.12")
def test_type_parameters_are_accepted(confined):
    assert confined.result(NEWER_SYNTAX) == plain_result(NEWER_SYNTAX)


@pytest.mark.parametrize(
    ("since", "snippet"),
    [
        ((3, 14), "result = [each.value for each in t'{1} {2}'.interpolations]"),
        ((3, 15), "grid = [[1], [2]]; result = [*row for row in grid], {**d for d in [{1: 2}]}"),
        ((3, 15), "grid = [[1], [2]]; result = {*row for row in grid}, sum(*row for row in grid)"),
        (
            (3, 15),
            "lazy import fractions\nlazy from enum import auto\nresult = fractions.Fraction(2)",
        ),
    ],
)
def test_newer_syntax_is_accepted(confined, since, snippet):
    if sys.version_info < since:
        pytest.skip("the syntax is newer than this Python")
    assert confined.result(snippet) == plain_result(snippet)


@pytest.mark.parametrize("start", ["__lazy_modules__ = ['os']\nimport os", "lazy import os"])
def test_a_lazy_import_is_checked_too(confined, start):
    if start.startswith("lazy") and sys.version_info < (3, 15):
        pytest.skip("the syntax is newer than this Python")
    assert confined.judge(f"{start}\ndef echo(n): return os.sep").verdict == "forbidden"


def test_the_portable_back_end_loads_modules_lazily_too(policy_alone):
    snippet = LIBRARY["modules that import others lazily"]
    assert policy_alone.result(snippet) == plain_result(snippet)


def test_leetcodes_names_need_no_import(confined):
    snippet = """
        @cache
        def double(n: Optional[List[int]]): return 2 * n
        heap = [3, 1]
        heapify(heap)
        result = (
            deque([1]), Counter("aa"), collections.OrderedDict is OrderedDict, heappop(heap), inf,
            bisect.bisect([1, 3], 2), bisect_left([1, 3], 3), pow(2, 3), pow(2, 3, 5), gcd(4, 6),
            list(pairwise(xrange(3))), reduce(xor, [1, 3]), double(2),
            string.digits, ascii_lowercase,
            re.findall("a", "aa"), copy.copy([1]), deepcopy([1]),
            SortedList([2, 1]), math.pow(2, 3),
            random.randint(1, 1), choice([4]), abs(-1), sys.maxsize,
            maxsize, setrecursionlimit(10**4), median([1, 2, 4]), dumps([1]), json.loads('2'),
            date(2020, 1, 2) + timedelta(1), datetime.date.min, statistics.mode([3]),
        )
    """
    assert confined.result(snippet) == plain_result(snippet, LEETCODE_PRELUDE)


def test_random_starts_from_a_public_seed(confined):
    drawn = [confined.result("result = random.random()") for _ in range(2)]
    assert drawn == [repr(random.Random(0).random())] * 2
