"""The shrinker knows only types and constraints."""

import pytest

import judge
from tests.support.engines import WITHOUT_REPAIR, submit_with
from tests.support.sets import SOLUTION, SPEC, write_set

ONLY_LARGE = SPEC.replace("  - {name: sweep, generator: sweep, sweep: {always: 20}}\n", "")
ONE_ARGUMENT = """\
format: 1
id: total
title: Anything
statement: Return 0.
signature:
  function: total
  returns: int
  parameters:
    - {{name: value, type: "{type}", constraints: {constraints}}}
examples:
  - {{args: {{value: {value}}}, expected: 0}}
groups:
  - {{name: edges, cases: [{{args: {{value: {value}}}}}]}}
"""


@pytest.mark.parametrize(
    ("declared", "constraints", "value", "fails_if", "smallest"),
    [
        ("int", "{min: 10}", "9000", "True", 10),
        ("int", "{}", "-9000", "value < -76", -77),
        ("float", "{}", "123.5", "value >= 4", 4.0),
        ("str", "{alphabet: xyz}", "zyzzyzx", "len(set(value)) > 1", "yx"),
        ("list[int]", "{distinct: true}", "[9, 4, 7, 5]", "len(value) > 1", [0, 1]),
        (
            "list[tuple[int, bool]]",
            "{}",
            "[[4, no], [7, yes]]",
            "any(b for _, b in value)",
            [[0, True]],
        ),
        ("dict[str, int | None]", "{}", "{a: 5, b: 6}", "'a' in value", {"a": None}),
        (
            "list[list[int]]",
            "{same_length: true, min_length: 1}",
            "[[1, 2, 3], [4, 50, 6], [7, 8, 9]]",
            "any(x > 20 for row in value for x in row)",
            [[21]],
        ),
    ],
)
def test_each_type_shrinks(declared, constraints, value, fails_if, smallest, solution, tmp_path):
    spec = ONE_ARGUMENT.format(type=declared, constraints=constraints, value=value)
    problems = write_set(tmp_path, spec, solution="def total(value):\n    return 0\n")
    file = solution(f"def total(value):\n    return int({fails_if})\n")
    found = submit_with(WITHOUT_REPAIR, file, problem_set=problems).counterexample
    assert (found.expected, found.got) == (0, 1)
    assert found.args["value"] in (
        smallest,
        smallest[::-1] if isinstance(smallest, str | list) else smallest,
    )


TWO_ARGUMENTS = ONE_ARGUMENT.replace(
    "    - {{name: value",
    '    - {{name: items, type: "list[{type}]", '
    "constraints: {{min_length: 1, items: {constraints}}}}}\n"
    "    - {{name: value",
).replace("{{value: {value}}}", "{{items: [{value}], value: {value}}}")


@pytest.mark.parametrize(
    ("declared", "constraints", "value", "smallest"),
    [
        ("int", "{}", "-6", 0),
        ("int", "{min: 5}", "90", 5),
        ("float", "{}", "-6.5", 0.0),
        ("str", "{min_length: 1, alphabet: abc}", "cabbac", "a"),
    ],
)
def test_equal_values_shrink_together(declared, constraints, value, smallest, solution, tmp_path):
    spec = TWO_ARGUMENTS.format(type=declared, constraints=constraints, value=value)
    problems = write_set(tmp_path, spec, solution="def total(items, value):\n    return 0\n")
    file = solution("def total(items, value):\n    return int(value in items)\n")
    found = submit_with(WITHOUT_REPAIR, file, problem_set=problems).counterexample
    assert found.args == {"items": [smallest], "value": smallest}


def test_a_large_case_shrinks_to_the_one_item_that_matters(solution, tmp_path):
    file = solution("def total(numbers):\n    return sum(n for n in numbers if n < 90)\n")
    found = submit_with(
        WITHOUT_REPAIR, file, problem_set=write_set(tmp_path, ONLY_LARGE)
    ).counterexample
    assert (found.args, found.expected, found.got) == ({"numbers": [90]}, 90, 0)
    assert found.reduced_from == '500 items of numbers in "longest"'


def test_rules_hold_while_shrinking(solution, tmp_path):
    cases = "def is_even(numbers):\n    return len(numbers) % 2 == 0\n"
    spec = ONLY_LARGE.replace("generator: large", "cases: [{args: {numbers: [1, 1]}}]")
    problems = write_set(tmp_path, f"{spec}rules: {{is_even: It is even.}}\n", cases=cases)
    file = solution("def total(numbers):\n    return sum(numbers) + bool(numbers)\n")
    assert submit_with(WITHOUT_REPAIR, file, problem_set=problems).counterexample.args == {
        "numbers": [0, 0]
    }


def test_an_error_shrinks_to_the_same_error_with_its_own_prints(solution, toy_set):
    source = "def total(n):\n    print(n)\n    n[0]\n    return 1 // (sum(n) < 2)\n"
    found = judge.run(solution(source), problem_set=toy_set).counterexample
    assert (found.args, found.prints) == ({"numbers": [2]}, "[2]\n")
    assert found.message.startswith("ZeroDivisionError")


def test_a_failure_that_needs_earlier_calls_is_no_counterexample(solution, toy_set):
    source = (
        "def total(numbers):\n"
        "    math.calls = getattr(math, 'calls', 0) + 1\n"
        "    return sum(numbers) + (math.calls > 1 or len(numbers) == 500)\n"
    )
    found = submit_with(WITHOUT_REPAIR, solution(source), problem_set=toy_set).counterexample
    assert len(found.args["numbers"]) == 500


def test_broken_feedback_code_leaves_the_verdict(solution, tmp_path):
    problems = write_set(tmp_path, feedback="def witness(numbers):\n    return 1 / 0\n")
    report = submit_with(
        WITHOUT_REPAIR, solution(SOLUTION.replace("sum", "len")), problem_set=problems
    )
    assert (report.verdict, report.counterexample.args) == ("wrong_answer", {"numbers": [0]})
    assert "ZeroDivisionError" in report.notes[0]
