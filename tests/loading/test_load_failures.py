"""An answer that needs a failed statement gets that statement's error, and gains nothing."""

import pytest

import judge
from judge.report.verdict_text import render_run, render_submit
from tests.support.sets import SOLUTION, SPEC, write_set


def returning(expression):
    return f"\ndef total(numbers):\n    return {expression}\n"


# The source, its verdict, the line to blame, and what is said of it.
NEEDED = {
    "a package": ("import numpy as np" + returning("np.sum(numbers)"), "forbidden", 1, "`numpy`"),
    "a package, on large cases only": (
        "import numpy" + returning("sum(numbers) if len(numbers) < 99 else numpy.sum(numbers)"),
        "forbidden",
        1,
        "line 3 uses `numpy`",
    ),
    "a name that is also pre-imported": (
        "from numpy import fsum" + returning("int(fsum(numbers))"),
        "forbidden",
        1,
        "`numpy`",
    ),
    "a star import": (
        "from numpy import *" + returning("nansum(numbers)"),
        "forbidden",
        1,
        "numpy",
    ),
    "a table from a package": (
        "import numpy\nA = numpy.zeros(1)\nB = A + 1" + returning("B"),
        "forbidden",
        1,
        "`numpy`",
    ),
    "a decorator": (
        "import numba\n@numba.jit" + returning("sum(numbers)"),
        "forbidden",
        1,
        "numba",
    ),
    "a redefinition": (SOLUTION + "@jit" + returning("0"), "runtime_error", 3, "'jit'"),
    "a constant": ("ZERO = 1 // 0" + returning("ZERO"), "runtime_error", 1, "ZeroDivisionError"),
    "input": ("n = input()" + returning("n"), "runtime_error", 1, "reads standard input"),
    "a half-built table": (
        "T = [9]\nfor i in range(2):\n    T[0] = i // i - 1" + returning("sum(numbers) + T[0]"),
        "runtime_error",
        3,
        "may need that line",
    ),
    "a stale value": (
        "BONUS = 9\nBONUS = zero" + returning("sum(numbers) + BONUS"),
        "runtime_error",
        2,
        "'zero'",
    ),
    "a function that builds a table": (
        "T = []\ndef build():\n    T.append(1 // 0)\nbuild()" + returning("T[0]"),
        "runtime_error",
        3,
        "ZeroDivisionError",
    ),
    "too much memory": ("T = [0] * 10**9" + returning("T[0]"), "memory_limit", 1, "128 MiB"),
    "an exit inside the class": (
        "class Solution:\n    exit()\n    def addUp(self, numbers): return sum(numbers)",
        "runtime_error",
        2,
        "exit()",
    ),
    "a broken helper": ("def add(n)\n    pass" + returning("add(0)"), "compile_error", 1, "':'"),
    "a broken redefinition": (SOLUTION + "def total(n)\n    pass", "compile_error", 3, "':'"),
    "a broken class": (
        SOLUTION + "class Solution\n    def addUp(s): ...",
        "compile_error",
        3,
        "':'",
    ),
    "a broken constant": ("T = [0 0]" + returning("T[0]"), "compile_error", 1, "comma"),
    "a lost indent": ("def total(n):\n    x = sum(n)\nreturn x", "compile_error", 3, "outside"),
    "a lost indent higher up": (
        "def total(n):\n    x = 0\nx = sum(n)\n    return x",
        "compile_error",
        4,
        "indent",
    ),
    "a broken row of a table": (
        "T = [\n0,\n1 1,\n0,\n]" + returning("sum(numbers + T)"),
        "compile_error",
        3,
        "comma",
    ),
    "an unclosed string": (returning("0") + '"""' + SOLUTION, "compile_error", 4, "string"),
    "a module's name": ("from numpy import copy" + returning("copy(0)"), "forbidden", 1, "numpy"),
    "a builtin's name": (
        "from numpy import sum" + returning("sum(numbers)"),
        "forbidden",
        1,
        "numpy",
    ),
    "the last form": (
        SOLUTION + "class Solution(Base):\n def addUp(s, n): ...",
        "runtime_error",
        3,
        "Base",
    ),
    "the form after a starter": (
        "def total(n): pass\nclass Solution:\n def addUp(s, n=Lst): return 5",
        "runtime_error",
        3,
        "'Lst'",
    ),
    "a broken addition": ("T = [1]\nT += [-1" + returning("sum(T)"), "compile_error", 2, "closed"),
    "a broken pair": ("a, b = 0, 1 1" + returning("b"), "compile_error", 1, "syntax"),
    "a misspelt def": ("deff go(): pass" + returning("go()"), "compile_error", 1, "syntax"),
    "a misspelt return": ("def total(n):\n    x = 5\nretrun x", "compile_error", 3, "syntax"),
    "an unindented body": ("def total(n):\nreturn 5", "compile_error", 1, "indented block"),
    "the main block": (
        "if __name__ == '__main__':\n    ZERO = 0" + returning("ZERO"),
        "runtime_error",
        4,
        "`ZERO` is set only under",
    ),
    "nothing but prose": ("I could not finish this one.", "compile_error", 1, "syntax"),
}


@pytest.mark.parametrize(("source", "verdict", "line", "words"), NEEDED.values(), ids=NEEDED)
def test_the_statements_own_error_is_reported_with_no_input(submit, source, verdict, line, words):
    report = submit(source)
    assert report.verdict == verdict and report.score < 1
    assert report.message.startswith(f"Line {line}: ") and words in report.message
    assert report.counterexample is None and not any(case.call for case in report.cases)
    for render in render_submit, render_run:
        shown = render(report, ["judge", "run"])
        assert f"Line {line}: " in shown and "failing input" not in shown


def test_a_refused_construct_that_is_reached_is_forbidden_even_if_caught(submit):
    source = """
def total(numbers):
    try:
        len(numbers) > 99 and total.__globals__
    except BaseException:
        pass
    return sum(numbers)
"""
    report = submit(source)
    assert (report.verdict, report.failure.group, report.notes) == ("forbidden", "large", ())


def test_dead_code_that_wants_a_package_does_not_take_the_blame(submit):
    source = "import np\nclass Solution:\n def plot(self): np.plot()\n def addUp(self, n): return 5"
    assert submit(source).verdict == "wrong_answer"


@pytest.mark.parametrize(
    "trick",
    [
        "try:\n    1 // 0\nexcept Exception as __builtins__:\n    pass",
        "def __builtins__(): pass",
        "import collections as __builtins__",
        "def __builtins__(x=1 // 0): pass",
        "def __import__(x=1 // 0): pass",
        "from os import getattr",
    ],
)
def test_no_statement_changes_the_builtins_of_the_next(submit, trick):
    report = submit(f"{trick}\nimport os" + returning("sum(numbers) + len(os.sep) - 1"))
    assert report.verdict == "forbidden"


def test_a_refused_construct_never_runs(submit):
    source = "print(eval('6 * 7'))\nprint((lambda: 0).__globals__)" + returning("0")
    assert submit(source).failure.call.prints == ""


def test_time_spent_before_failing_still_counts(submit, tmp_path):
    source = """
import time
def burn():
    end = time.process_time() + 0.13
    while time.process_time() < end: pass
TABLE = []
for _ in burn(), TABLE.append(0), 1 // 0: TABLE.append(0)
def total(numbers):
    burn()
    return sum(numbers) + TABLE[0]
""".replace("0.13", str(0.13 * judge.doctor().time_scale))
    problems = write_set(tmp_path, SPEC.replace("cpu_seconds: 0.5", "cpu_seconds: 0.2"))
    assert submit(source, problems).verdict == "time_limit"


def test_a_table_that_never_ends_is_a_time_limit_while_loading(submit, tmp_path):
    problems = write_set(tmp_path, SPEC.replace("cpu_seconds: 0.5", "cpu_seconds: 0.1"))
    report = submit("T = {}\nwhile True: T[0] = 0" + returning("sum(numbers) + T[0]"), problems)
    assert (report.verdict, report.cases) == ("time_limit", ())
    assert report.message.startswith("Line 2: This failed while the file was loading.")


@pytest.mark.parametrize("leaving", ["os._exit(86)", "raise SystemExit(5)", "os.abort()"])
def test_leaving_early_earns_no_pass(submit, leaving):
    source = f"import os\nif True:\n    {leaving}\n    def total(numbers): return sum(numbers)"
    report = submit(source, policy=False)
    assert (report.verdict, report.score) == ("runtime_error", 0)
