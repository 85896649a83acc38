"""Each kind of feedback, in the guest."""

import pytest

import judge
from tests.classroom.toy import function
from tests.support.command import run_judge

pytestmark = pytest.mark.slow
OFF_BY_ONE = function(
    "s = 0", "for i in range(1, len(numbers)):", "    s += numbers[i]", "return s"
)
SEARCHES_A_LIST = """
def contains_duplicate(nums):
    seen = []
    for each in nums:
        if each in seen:
            return True
        seen.append(each)
    return False
"""


def test_a_wrong_answer_is_shrunk_and_repaired(solution, toy_set):
    report = judge.submit(solution(OFF_BY_ONE), problem_set=toy_set)
    assert len(report.counterexample.args["numbers"]) == 1
    assert report.repair.lines == (3,)


def test_an_endless_loop_is_proven(solution, toy):
    source = function("i = 0", "while i < len(numbers):", "    s = numbers[i]", "return 0")
    endless = judge.submit(solution(source), problem_set=toy).endless
    assert (endless.proven, [each.line for each in endless.lines]) == (True, [3, 4])


def test_a_hidden_loop_is_found_and_its_line_named(solution):
    growth = judge.submit(solution(SEARCHES_A_LIST), "contains-duplicate").growth
    assert (growth.hidden_loop, growth.hottest_line.line) == (True, 5)


def test_a_run_is_recorded(solution, toy_set, tmp_path):
    explained = judge.explain(solution(OFF_BY_ONE), problem_set=toy_set, out=tmp_path / "page.html")
    assert explained.message == "Your code is played on an input that it gets wrong."


def test_the_debugger_runs_its_own_python(solution, toy_set):
    options = "--set", toy_set, "--args", "numbers = [4, 5]"
    done = run_judge("debug", solution(OFF_BY_ONE), *options, input="p numbers * 2\nc\n")
    assert "[4, 5, 4, 5]" in done.stdout, done.stderr


def test_a_copy_is_found(grade):
    copy = OFF_BY_ONE.replace("s ", "so_far ").replace("return s", "return so_far")
    results = grade({"a": OFF_BY_ONE, "b": copy, "c": function("return sum(numbers)")})
    outlines = [each.work[0].judged.outline for each in results.students]
    assert outlines[0] == outlines[1] != outlines[2]
