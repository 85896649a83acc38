"""A fault in a problem's own code is the judge's error, and never a pass."""

import pytest

import judge
from tests.support.sets import CASES, SOLUTION, SPEC, write_set

IMPATIENT = SPEC.replace("limits: {", "limits: {problem_code_seconds: 1, ")
FAULTS = {
    "raise KeyError('oops')": "cases.py, line 2: It raised KeyError: 'oops'",
    "while True: pass": "cases.py, line 2: It ran for over 1 s",
    "import os; os._exit(0)": "It ended its process",
}


def submit(root, solution, spec, cases):
    report = judge.submit(solution(SOLUTION), problem_set=write_set(root, spec, cases=cases))
    assert report.verdict == "judge_error"
    assert report.score == 0
    return report.message


@pytest.mark.parametrize(
    ("body", "cause"), [*FAULTS.items(), ("return True", "It must give None, or a sentence")]
)
def test_a_broken_checker(tmp_path, solution, body, cause):
    cases = f"def check(args, expected, got):\n    {body}\n{CASES}"
    assert cause in submit(tmp_path, solution, IMPATIENT + "comparison: {checker: check}", cases)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        *FAULTS.items(),
        ("return []", "yields no cases"),
        ("yield [1]", "must yield dicts"),
        ("yield {'numbers': [100]}", "numbers[0] is 100, above the most allowed"),
    ],
)
def test_a_broken_generator(tmp_path, solution, body, cause):
    spec = IMPATIENT.replace("generator: large", "generator: broken")
    assert cause in submit(tmp_path, solution, spec, f"def broken(rng):\n    {body}\n{CASES}")


def test_an_example_outside_the_constraints(tmp_path, solution):
    message = submit(tmp_path, solution, SPEC.replace("[2, 3]", "[105, -100]"), CASES)
    assert '"example 1" is invalid' in message
