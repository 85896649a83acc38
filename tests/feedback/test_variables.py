"""An error shows the values of the names on its line."""

import click
import pytest

import judge
from judge.feedback.options import FeedbackSteps
from judge.grading.listed_cases import ListedCases
from judge.report.verdict_text import render_submit
from tests.support.engines import request_for, started_engine
from tests.support.sets import REPOSITORY


@pytest.fixture(scope="module")
def variables(toy_set):
    with started_engine() as engine:

        def on_the_line(source):
            plan, steps = ListedCases({"numbers": []}, None, None), FeedbackSteps.COUNTEREXAMPLE
            report = engine.judge(request_for(source, toy_set, plan=plan, feedback=steps)).report
            *outer, innermost = report.counterexample.traceback
            assert not any(each.variables for each in outer)
            assert report.failure.call.traceback == report.counterexample.traceback
            return {each.name: each.value for each in innermost.variables}

        yield on_the_line


def test_an_index_error_shows_the_list_and_the_index(solution, toy_set):
    file = solution(
        "def total(numbers):\n"
        "    unrelated, at = 5, len(numbers)\n"
        "    return sum(numbers) + (numbers[at] if numbers else 0)\n"
    )
    report = judge.submit(file, problem_set=toy_set)
    text = click.unstyle(render_submit(report, ["judge", "run", "a.py"]))
    assert "else 0)\n        numbers = [0]\n        at = 1\n\n" in text


def test_attributes_globals_and_enclosing_names(variables):
    source = """
LIMIT = 3
class Solution:
    def addUp(self, numbers):
        self.size, node = 2, ListNode(7)
        def go(step):
            return math.floor(LIMIT + self.size + step) + node.next.val
        return go(1.5)
"""
    assert variables(source) == {
        "LIMIT": "3",
        "self.size": "2",
        "step": "1.5",
        "node": "ListNode(7)",
        "node.next": "None",
    }


def test_none_of_the_solutions_code_runs_to_show_them(variables):
    source = """
def never(*_):
    while True:
        pass
class Items(list):
    __repr__ = __iter__ = __len__ = never
class Thing:
    __repr__ = __getattr__ = never
    val = property(never)
def total(numbers):
    items, other = Items([1, Items()]), 0
    return 1 // other + items + Thing().val
"""
    assert variables(source) == {"other": "0", "items": "[1, []]"}


def test_large_and_circular_values_are_cut(variables):
    source = """
def total(numbers):
    long, huge, text, seen = list(range(10**5)), 10**5000, "ab" * 500, {(1,): set()}
    numbers.append(numbers)
    return 1 // 0 + long + huge + text + seen + numbers
"""
    assert variables(source) == {
        "long": "[0, 1, 2, 3, 4, 5, 6, 7, … 99,992 more]",
        "huge": "an int of 16,610 bits",
        "text": f"{'ab' * 30!r} … 940 more",
        "seen": "{(1,): set()}",
        "numbers": "[[[…]]]",
    }


@pytest.mark.parametrize(
    ("problem_set", "problem", "source"),
    [
        (REPOSITORY / "examples/shapes", "range-sums", "at = 4\nprint([][at])\n"),
        (
            REPOSITORY,
            "min-stack",
            "class MinStack:\n    def push(self, val):\n        at = 4\n        [][at]\n"
            "    pop = top = get_min = getMin = push\n",
        ),
    ],
    ids=["program", "class"],
)
def test_programs_and_classes_have_them_too(solution, problem_set, problem, source):
    call = judge.run(solution(source), problem, problem_set=problem_set).failure.call
    assert [(each.name, each.value) for each in call.traceback[-1].variables] == [("at", "4")]
