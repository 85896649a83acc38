"""What students are told, and what only the instructor is."""

import json

import pytest

import judge
from judge.grading.cases import DEFAULT_SEED
from tests.classroom.classes import RIGHT, WRONG, grades_in
from tests.classroom.container import Container
from tests.classroom.toy import CASES, SPEC, function, generated_numbers, numbers_in, write_toy

PASS_THE_WRITTEN_CASES = "if len(numbers) < 3: return sum(numbers)"
TELLTALES = {
    "prints": function("print(numbers)", "return -1"),
    "raises": function(PASS_THE_WRITTEN_CASES, "print(numbers)", "raise ValueError(numbers)"),
    "returns": function(PASS_THE_WRITTEN_CASES, "print(numbers)", "return numbers"),
    "refused": function(PASS_THE_WRITTEN_CASES, "return getattr(numbers, f'__{numbers}__')"),
    "hoards": "seen = []\n"
    + function(
        "seen.extend(numbers)", "print(seen)", "return sum(numbers) if len(numbers) < 9 else seen"
    ),
}


@pytest.fixture(scope="module")
def knows_the_public_cases(toy):
    """It fails only on a hidden long list, which it prints and raises."""
    public = {int(each) % 10**9 for each in generated_numbers(toy, DEFAULT_SEED)}
    return function(
        f"if len(numbers) > 9 and numbers[0] % 10**9 not in {public}:",
        "    print(numbers)",
        "    raise ValueError(numbers)",
        "return sum(numbers)",
    )


def page_of(out, student):
    return (out / "feedback" / f"{student}.html").read_text()


def test_no_hidden_case_reaches_a_feedback_page(grade, out, toy):
    results = grade(TELLTALES)

    hidden = generated_numbers(toy, results.seed)
    for each in results.students:
        page, judged = page_of(out, each.student), each.work[0].judged
        assert "An input that fails" in page
        assert not numbers_in(page) & hidden and str(results.seed) not in page
        assert numbers_in(repr(judged.failures)) & hidden


@pytest.mark.slow
def test_modules_that_a_hidden_case_asked_for_do_not_reach_feedback(grade, out, toy):
    source = "import sys\n" + function(
        PASS_THE_WRITTEN_CASES,
        "try: ''.encode(f'n_{numbers[0]}')",
        "except LookupError: pass",
        "frame = sys._getframe()",
        "while not hasattr(frame.f_locals.get('job'), 'modules'): frame = frame.f_back",
        "raise ValueError(frame.f_locals['job'].modules)",
    )
    results = grade({"a": source}, policy=False)

    hidden, page = generated_numbers(toy, results.seed), page_of(out, "a")
    assert numbers_in(results.students[0].work[0].judged.message) & hidden
    assert "encodings.n_" in page and not numbers_in(page) & hidden


@pytest.mark.slow
def test_no_hidden_case_reaches_gradescopes_results(tmp_path, toy):
    container = Container(tmp_path / "autograder", problems="total", problem_set=toy)
    hidden = generated_numbers(toy, container.export.seed)
    for name in "raises", "returns":
        results = container.grade(TELLTALES[name])
        told = json.dumps(results)
        assert "An input that fails" in told
        assert not numbers_in(told) & hidden and str(container.export.seed) not in told
        assert numbers_in(container.log) & hidden
        assert results["stdout_visibility"] == "hidden"


def test_only_the_instructor_sees_a_failure_that_is_hidden(grade, out, toy, knows_the_public_cases):
    results = grade({"a": knows_the_public_cases, "b": RIGHT})

    hidden, page = generated_numbers(toy, results.seed), page_of(out, "a")
    assert grades_in(out)["a"] == "50"
    assert "✗ large" in page and "Runtime error" in page and "failed on a hidden case" in page
    assert not numbers_in(page) & hidden
    assert numbers_in((out / "index.html").read_text()) & hidden
    assert len(results.students[0].work[0].judged.failures[0].args["numbers"]) == 200


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "verdicts", "inputs"),
    [("full", True, True), ("verdicts", True, False), ("score", False, False)],
)
def test_feedback_levels(level, verdicts, inputs, grade, out, tmp_path, toy, assignment_with):
    assignment = assignment_with(feedback=level)
    grade({"a": WRONG, "b": RIGHT}, assignment=assignment)
    container = Container(tmp_path / "autograder", assignment=assignment, problem_set=toy)

    for told in page_of(out, "a"), json.dumps(container.grade(WRONG)):
        assert ("Wrong answer" in told, "sweep" in told) == (verdicts, verdicts)
        assert ("An input that fails" in told) == inputs
    assert "An input that fails" in (out / "index.html").read_text()


def test_changing_the_feedback_level_regrades_nobody(grade, out, assignment_with):
    grade({"a": WRONG, "b": RIGHT}, assignment=assignment_with(feedback="score"))
    assert grade({}, assignment=assignment_with(feedback="full")).judged_now == 0
    assert "An input that fails" in page_of(out, "a")


@pytest.mark.slow
@pytest.mark.parametrize(("share", "grade_due"), [(0.6, "100"), (1.3, "50")])
def test_cases_that_share_a_child_each_have_the_whole_limit(share, grade_due, grade, out, tmp_path):
    three_long = CASES.replace(
        "yield drawn(rng, 200)", "yield from (drawn(rng, 200) for _ in 'abc')"
    )
    problems = write_toy(tmp_path / "set", SPEC.replace("0.15", "0.3"), cases=three_long)
    seconds = share * 0.3 * judge.doctor().time_scale
    source = function(
        "import time",
        f"end = time.process_time() + {seconds} * (len(numbers) > 9)",
        "while time.process_time() < end: pass",
        "return sum(numbers)",
    )
    grade({"a": source}, problem_set=problems)
    assert grades_in(out) == {"a": grade_due}
