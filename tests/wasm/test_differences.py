"""Where the guest is not like CPython, that is hidden or the student is flagged."""

import pytest

from judge.calling.modules import ALLOWED_MODULES
from judge.grading.listed_cases import ListedCases
from tests.classroom.toy import function
from tests.support.engines import request_for
from tests.wasm.calls import outcome_of, value_of

pytestmark = pytest.mark.slow
RECURSIONS = {
    "a cache": "@cache\ndef go(n): return n and go(n - 1) + 1",
    "a generator": "def go(n): return n and sum(go(n - 1) for _ in 'a') + 1",
    "map": "def go(n): return n and max(map(go, [n - 1])) + 1",
    "a constructor": "class go(int):\n  def __new__(_, n): return n and go(n - 1) + 1",
}
WORDS = "sizes and indexes have 32 bits"
# Each is right on CPython.
FLAGGED = {
    "return sum(numbers) + bisect_left(range(10**12), 0)": WORDS,
    "return sum(islice(numbers, sys.maxsize))": WORDS,
    "import array; return sum(array.array('l', [*numbers, 2**40])) - 2**40": WORDS,
    "return sum(numbers) + hash(2**40) - 2**40": "hashes have 32 bits",
    "import ctypes; return sum(numbers)": "there is no `ctypes`",
    "import os; os.getuid(); return sum(numbers)": "a part of `os` is missing",
    "import posix; posix.write(1, b'.'); return sum(numbers)": "Python crashed",
    "import time; [time.time() for _ in range(10**5)]; return sum(numbers)": (
        "reading a clock is slow"
    ),
}


@pytest.mark.parametrize("definition", RECURSIONS.values(), ids=RECURSIONS)
def test_recursion_through_c_goes_deep(definition, engine):
    assert value_of(engine, f"{definition}\nreturn go(100_000)") == 100_000


def test_the_end_of_the_stack_is_an_error_that_is_flagged(engine):
    body = "def go(n): return n and sorted([n - 1], key=go)\ngo(100_000)"
    assert outcome_of(engine, body).replies[0].cause == "interpreter_limit"


def test_infinity_is_as_large_as_elsewhere(engine):
    assert value_of(engine, "return sys.maxsize, maxsize") == [2**63 - 1] * 2


def test_every_allowed_module_is_there(engine):
    body = f"return sorted(set({sorted(ALLOWED_MODULES)}) - set(sys.modules))"
    assert value_of(engine, body) == []


def test_a_solution_gets_its_whole_memory_and_no_more(engine):
    assert outcome_of(engine, "return len(bytes(60 << 20))", mib=64).replies[0].value
    assert outcome_of(engine, "return len(bytes(72 << 20))", mib=64).replies[0].cause == "memory"


def test_a_heap_of_tuples_takes_linear_time(engine):
    small, large = (
        outcome_of(engine, f"return len([(n, 1) for n in range({size})])").seconds
        for size in (100_000, 1_000_000)
    )
    assert large < 15 * small


@pytest.mark.parametrize(("line", "limit"), [*FLAGGED.items(), ("return 1 // 0", None)])
def test_a_failure_that_may_be_the_guests_says_so(line, limit, engine, toy):
    result = engine.judge(request_for(function(line), toy, plan=ListedCases(), policy=False))
    assert not result.report.accepted
    assert result.guest_limit == limit
    note = f"The sandbox may be the cause: in WebAssembly, {limit}."
    assert result.report.notes == (note,) * bool(limit)


def test_a_student_who_uses_an_allowed_package_is_flagged(grade, tmp_path):
    assignment = tmp_path / "assignment.yaml"
    assignment.write_text("format: 1\nproblems: [{id: total}]\nallow: [numpy]\nforbid: [sum]\n")
    sources = {
        "banned": function("return sum(numbers)"),
        "plain": function("return reduce(add, numbers, 0)"),
        "with": "import numpy as np\n" + function("return int(np.add.reduce(numbers))"),
    }

    results = grade(sources, assignment=assignment)

    banned, plain, with_numpy = (each.work[0] for each in results.students)
    assert (banned.judged.verdict, plain.points, plain.review) == ("forbidden", 100, None)
    assert with_numpy.review == "may be right (in WebAssembly, there is no `numpy`)"
    assert any("has no numpy" in each for each in results.warnings)
