"""Scratch work around an answer costs a note, and never the verdict."""

import pytest

import judge
from judge.grading.listed_cases import ListedCases
from tests.support.engines import request_for
from tests.support.sets import SOLUTION, SPEC, write_set

WRONG = "def total(numbers):\n    return sum(numbers[:3])\n"
TESTS = "class Tests(unittest.TestCase):\n    def test(self): self.assertEqual(total([]), 0)\n"
MAIN = "if __name__ == '__main__':\n    "
# The scratch work, the line in it that is noted first, and what that note says.
SCRATCH = {
    "an unused package": ("import numpy as np", 1, "The module `numpy` is not available"),
    "an unused module": ("import os", 1, "`os`"),
    "one of several modules": ("import heapq, os, fractions\nfractions.Fraction", 1, "`os`"),
    "a name from a package": ("from matplotlib.pyplot import plot", 1, "`matplotlib.pyplot`"),
    "a private name": ("from random import _os", 1, "`random._os`"),
    "a name that does not exist": ("from fractions import gcf", 1, "cannot import name 'gcf'"),
    "unittest": (f"import unittest\n{TESTS}{MAIN}unittest.main()", 1, "`unittest`"),
    "doctest": (f"import doctest\n{MAIN}doctest.testmod()", 1, "`doctest`"),
    "a fallback": ("try:\n    import numba\nexcept ImportError:\n    numba = None", 2, "`numba`"),
    "__dict__ in a __repr__": (
        "class Node:\n    def __repr__(self):\n        return str(self.__dict__)",
        3,
        "would be refused if it ran. The attribute `__dict__`",
    ),
    "a file in a dead function": ("def read():\n    return open('in.txt')", 2, "`open`"),
    "an async method": ("class Api:\n    async def get(self): await self", 2, "`async` code"),
    "a top-level await": ("await main()", 1, "`async` code"),
    "a file": ("data = open('in.txt').read()", 1, "`open`"),
    "input": ("numbers = list(map(int, input('? ').split()))", 1, "It reads standard input."),
    "input in place of a builtin": ("sum = int(input())", 1, "It reads standard input."),
    "stdin": ("for line in sys.stdin:\n    print(line)", 1, "It reads standard input."),
    "a driver": ("def main():\n    print(total(input()))\nmain()", 3, "It reads standard input."),
    "an assert about another problem": ("assert len('ab') == 3, 'oops'", 1, "AssertionError: oops"),
    "an exit": ("sys.exit(0)", 1, "It ends the program."),
    "a raise": ("raise KeyboardInterrupt", 1, "KeyboardInterrupt"),
    "a stale name": ("print(old_grid)", 1, "NameError: name 'old_grid'"),
    "display": ("display([1])", 1, "'display'"),
    "cProfile": ("import cProfile\ncProfile.run('total([])')", 1, "`cProfile`"),
    "an undefined annotation": ("def depth(root: int = TrieNode): ...", 1, "'TrieNode'"),
    "a bare pip": ("pip install sortedcontainers", 1, "a command for a shell"),
    "!pip": ("!pip install -q numpy", 1, "a command for a shell"),
    "an indented !pip": (
        "try:\n    import re\nexcept ImportError:\n    !pip install re",
        4,
        "shell",
    ),
    "a magic": ("%matplotlib inline", 1, "a command for a shell"),
    "get_ipython": ("get_ipython().system('pip install numpy')", 1, "'get_ipython'"),
    "pasted output": ("Expected output: 5 and 0", 1, "Invalid syntax"),
    "a pasted session": (">>> total([2, 3])\n5", 1, "Invalid syntax"),
    "Python 2's print": ("print 'done'", 1, "Python 2"),
    "another problem, unfinished": ("@cache\ndef other(n)\n    return n", 1, "Expected ':'"),
    "another problem, not begun": ("def other(n):\n    # To do", 1, "Expected an indented block"),
    "an empty loop": ("for test in []:", 1, "Expected an indented block"),
    "an empty main block": (f"{MAIN}# print(total([]))", 1, "Expected an indented block"),
    "a broken main block": (f"{MAIN}sum = 1\n      print total([])", 1, "Python 2"),
    "pasted tests": ("from solution import total", 1, "`solution`"),
    "another problem's class": ("class Solution:\n    def f(self, x=Tree): ...", 1, "'Tree'"),
    "an unclosed bracket": ("def other(n):\n    return max(n, 1", 1, "never closed"),
    "an error that only compiling finds": ("def other():\n    nonlocal n", 1, "nonlocal"),
    "too much memory": (
        "junk = []\nwhile True:\n    junk.append([0] * 10**6)",
        2,
        "breaks a limit",
    ),
    "a flood of prints": ("while True:\n    print('menu ' * 999)", 1, "breaks a limit"),
}


@pytest.mark.parametrize("before", [True, False], ids=["before", "after"])
@pytest.mark.parametrize(("scratch", "line", "words"), SCRATCH.values(), ids=SCRATCH)
def test_a_right_answer_is_accepted_with_a_note(submit, scratch, line, words, before):
    if before and "total(input())" in scratch:
        words = "name 'total' is not defined"
    report = submit(f"{scratch}\n{SOLUTION}" if before else f"{SOLUTION}{scratch}\n")
    assert (report.verdict, report.score) == ("accepted", 1), report.message
    assert report.notes[0].startswith(f"Line {line + 2 * (not before)}: ")
    assert words in report.notes[0]
    assert report.notes[0].endswith(scratch.split("\n")[line - 1].strip())


def test_a_wrong_answer_among_scratch_work_still_gets_its_counterexample(submit):
    quick = [text for name, (text, *_) in SCRATCH.items() if "limit" not in SCRATCH[name][2]]
    report = submit("\n\n".join([WRONG, *quick]))
    assert (report.verdict, len(report.counterexample.args["numbers"])) == ("wrong_answer", 4)
    assert len(report.notes) == 10 and "more lines" in report.notes[-1]


@pytest.mark.parametrize(
    "source",
    [
        "D = [1]\ndef f(d): return d\nassert f(D) == 2\ndef total(n): return f(D)[0]",
        "class Solution:\n    def addUp(self, n): return 0\nSolution.addUp([1])",
        "seen = set()\ndef go(x): seen.add(x)\ngo(stale)\ndef total(n): return go(0) or 0",
        "g = []\ng = input()\ndef total(n):\n    global g\n    g = n\n    return len(g)",
    ],
    ids=["a helper's test", "no instance", "a stale argument", "a global that the answer sets"],
)
def test_failed_scratch_work_is_not_blamed_for_a_wrong_answer(submit, source):
    report = submit(source)
    assert report.verdict == "wrong_answer" and report.counterexample and report.notes


def test_a_broken_old_attempt_before_a_whole_one_costs_a_note(submit):
    assert submit(f"def total(numbers)\n    pass\n{SOLUTION}").accepted


def test_of_two_answers_the_one_that_was_not_judged_gets_a_note(submit):
    (note,) = submit(f"{SOLUTION}def addUp(numbers): return 0").notes
    assert note.startswith("Line 3: This was not judged. The definition on line 1 was.")


def test_it_works_on_either_back_end(run_on_backend):
    report = run_on_backend(f"import os\n!pip install x\n{SOLUTION}input()\n")
    assert report.accepted and len([note for note in report.notes if "passed over" in note]) == 3


@pytest.fixture
def run_on_backend(backend, solution, toy_set):
    return lambda source: judge.run(solution(source), problem_set=toy_set)


def test_clean_code_gets_no_note(submit):
    source = f'"""Doc."""\nimport heapq\nprint("hello")\n{SOLUTION}{MAIN}import os; eval(input())\n'
    assert submit(source).notes == ()


@pytest.mark.parametrize(
    "scratch",
    [
        "while True:\n    try:\n        total(input())\n    except EOFError:\n        pass",
        "for _ in range(10**12):\n    total([1])",
        "import time\ntime.sleep(600)",
    ],
    ids=["a menu", "a benchmark", "a sleep"],
)
def test_scratch_work_that_never_ends_is_left_out(submit, scratch, tmp_path):
    problems = write_set(tmp_path, SPEC.replace("cpu_seconds: 0.5", "cpu_seconds: 0.2"))
    report = submit(SOLUTION + scratch, problems)
    assert report.accepted and "takes too long" in report.notes[0]


SLOWLY = "end = time.process_time() + 0.06\nwhile time.process_time() < end:\n    "


@pytest.mark.parametrize(
    "setup",
    [
        f"TABLE = [[1]]\n{SLOWLY}TABLE[0][0] = 0",
        f"TABLE = [[1]]\nrows = TABLE\n{SLOWLY}for row in rows: row[0] = 0",
        f"TABLE = [[1]]\ndef clear(rows): rows[0][0] = 0\n{SLOWLY}clear(TABLE)",
        f"def build():\n    global TABLE\n    TABLE = [[0]]\n{SLOWLY}build()",
        f"TABLE = [[1]]\nclass K:\n    def go(self): TABLE[0] = [0]\nm = K()\n{SLOWLY}m.go()",
        f"TABLE = [[1]]\ndef setup():\n    TABLE[0] = [0]\n    stale and total([])\nstale = 0\n"
        f"{SLOWLY}setup()",
    ],
    ids=[
        "directly",
        "by an alias",
        "as an argument",
        "in a function",
        "in a method",
        "self-tested",
    ],
)
def test_a_slow_table_that_the_answer_uses_is_not_left_out(engine, toy_set, setup):
    source = f"import time\n{setup}\ndef total(numbers):\n    return sum(numbers) + TABLE[0][0]\n"
    report = engine.judge(request_for(source, toy_set, plan=ListedCases())).report
    assert (report.verdict, report.notes) == ("accepted", ())


def test_a_slow_call_that_fills_the_answers_table_is_not_left_out(engine, toy_set):
    source = f"""import time
TABLE = []
def total(numbers, fill=False):
    if fill:
        TABLE.append(0)
    return sum(numbers) + TABLE[0]
{SLOWLY}total([], fill=True)
"""
    assert engine.judge(request_for(source, toy_set, plan=ListedCases())).report.accepted


@pytest.mark.parametrize(
    "source",
    [
        "class Solution:\n    seen = []\n    def addUp(self, numbers):\n"
        "        self.seen += numbers\n        return sum(self.seen)",
        "seen = []\ndef total(numbers):\n    seen.extend(numbers)\n    return sum(seen)",
        "def total(numbers, seen=[]):\n    seen += numbers\n    return sum(seen)",
        "n = 0\ndef total(numbers):\n    global n\n    n += sum(numbers)\n    return n",
    ],
    ids=["on the class", "in a global", "in a default", "in a counter"],
)
def test_state_that_spoils_a_second_call_costs_a_note(submit, source):
    report = submit(source)
    assert report.accepted and report.notes[0].startswith("A second call goes wrong")


def test_state_that_is_harmless_costs_none(submit):
    source = "memo = {}\ndef total(n):\n    return memo.setdefault(tuple(n), sum(n))"
    assert submit(source).notes == ()
