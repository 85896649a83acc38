"""What a learner is told, under rules that the problem's own code breaks."""

import pytest

import judge
from judge.feedback.options import Budgets
from tests.support.command import run_judge
from tests.support.engines import submit_with
from tests.support.sets import write_set

SPEC = """\
format: 1
id: order
title: Order
statement: Put the numbers in order.
signature:
  function: order
  returns: list[int]
  parameters:
    - {name: numbers, type: "list[int]", constraints: {max_length: 6, items: {min: 0, max: 9}}}
examples: [{args: {numbers: [3, 1, 2]}, expected: [1, 2, 3]}]
groups: [{name: sweep, generator: sweep, sweep: {always: 20}}]
mistakes:
  - id: backwards
    message: The largest comes first.
    verdicts: [wrong_answer]
    edit: "- return sorted(deque(numbers))\\n+ return sorted(deque(numbers))[::-1]"
"""
RULES = "forbid: [sorted, sort, list]\nimplicit_imports: false\n"
MODEL = "from collections import deque\ndef order(numbers):\n    return sorted(deque(numbers))\n"
CASES = """\
def sweep(rng):
    for _ in range(20):
        yield {"numbers": [rng.randint(0, 9) for _ in range(rng.randint(1, 6))]}
"""
BY_HAND = """\
def order(numbers):
    for i in range(len(numbers)):
        for j in range(i):
            if numbers[i] > numbers[j]:
                numbers[i], numbers[j] = numbers[j], numbers[i]
    return numbers
"""


def ruled_set(root, rules=RULES):
    return write_set(root, rules + SPEC, "order", solution=MODEL, cases=CASES)


@pytest.fixture(scope="module")
def problems(tmp_path_factory):
    return ruled_set(tmp_path_factory.mktemp("ruled"))


def test_the_statement_and_the_starter_state_the_rules(tmp_path):
    problems = ruled_set(tmp_path, f"{RULES}allow: [numpy]\n")
    starter = tmp_path / "order.py"
    judge.start("order", starter, problem_set=problems)
    for text in (
        "\n".join(judge.show("order", problem_set=problems).conventions),
        starter.read_text(),
    ):
        assert "You may not use `sorted`, `sort` or `list`." in text
        assert "You may import `numpy`." in text and "Nothing is imported for you" in text
    report = judge.run(starter, problem_set=problems)
    assert "NotImplementedError" in report.message and not report.notes


@pytest.mark.slow
def test_a_known_mistake_is_named_though_it_breaks_a_ban(problems, solution):
    report = submit_with(Budgets(repair=0), solution(BY_HAND), "order", problems)
    assert report.diagnosis.message == "The largest comes first."


@pytest.mark.slow
def test_verify_does_not_hold_the_model_to_the_rules(problems, tmp_path):
    def findings(root):
        checks = judge.verify(root, "order").checks
        return [(each.name, len(each.findings)) for each in checks]

    assert findings(problems) == findings(ruled_set(tmp_path, ""))


@pytest.mark.slow
def test_a_repair_keeps_to_the_bans(problems, solution, tmp_path):
    patient = Budgets(repair=600)
    assert (
        "+            if numbers["
        in submit_with(patient, solution(BY_HAND), "order", problems).repair.patch
    )
    unsorted = solution("def order(numbers):\n    result = numbers[:]\n    return result\n")
    assert "sort" in submit_with(patient, unsorted, "order", ruled_set(tmp_path, "")).repair.patch
    assert submit_with(patient, unsorted, "order", problems).repair is None


@pytest.mark.slow
def test_a_slip_suggests_nothing_that_is_banned(solution, tmp_path):
    file = solution("def order(numbers):\n    result = numbers.sort()\n    return result\n")
    for rules in "", "forbid: [sorted]\n":
        (slip,) = submit_with(Budgets(repair=0), file, "order", ruled_set(tmp_path, rules)).slips
        assert ("sorted(" in slip.message) == (not rules)


@pytest.mark.slow
def test_the_debugger_does_not_run_past_a_ban(problems, solution):
    finished = run_judge("debug", solution(MODEL), "--set", problems, input="c\n")
    assert finished.returncode == 1
    assert (
        "The assignment bans `sorted`" in finished.stdout and "Right answer" not in finished.stdout
    )
    commands = "p sorted([9, 8])\nc\n"
    finished = run_judge("debug", solution(BY_HAND), "--set", problems, input=commands)
    assert "[8, 9]" in finished.stdout and "Wrong answer" in finished.stdout
