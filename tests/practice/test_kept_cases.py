import json

import pytest
from msgspec.structs import replace

import judge
from judge.practice.attempt import Attempt
from tests.support.command import run_judge
from tests.support.engines import started_engine
from tests.support.sets import SOLUTION, SPEC, write_set

# No case of the problem has this input.
RARE = "def total(numbers):\n    return {} if numbers == [7, 7, 7] else sum(numbers)\n"
NO_EMPTY = "def total(numbers):\n    return sum(numbers) if numbers else None\n"


@pytest.fixture(scope="module")
def engine():
    with started_engine() as engine:
        yield engine


@pytest.fixture
def problems(tmp_path):
    """Each set has its own history."""
    return write_set(tmp_path / "set")


@pytest.fixture
def attempt(engine, problems, solution):
    return lambda source: Attempt(engine, solution(source), "total", problems)


def names(cases):
    return [(case.name, case.verdict) for case in cases]


@pytest.mark.slow
def test_the_last_counterexample_runs_first_until_a_solution_is_accepted(attempt):
    wrong = attempt("def total(numbers):\n    return sum(numbers[:3])\n")
    assert wrong.run().accepted
    first = wrong.record(wrong.submit(0))
    run = wrong.run()
    assert names(run.cases) == [("last counterexample", "wrong_answer"), ("example 1", "accepted")]
    assert run.score == 0.5
    again = wrong.submit(0)
    assert names(again.reruns) == [("last counterexample", "wrong_answer")]
    untimed = {"reruns": (), "seconds": 0, "cases": ()}
    assert replace(again, **untimed) == replace(first, **untimed) and again.score > 0
    assert names(again.cases) == names(first.cases)
    right = attempt(SOLUTION)
    assert names(right.record(right.submit(0)).reruns) == [("last counterexample", "accepted")]
    assert names(right.run().cases) == [("example 1", "accepted")]


def test_a_kept_case_fails_a_solution_that_the_problems_cases_miss(attempt):
    wrong = attempt(RARE.format(0))
    assert wrong.submit(0).accepted
    wrong.keep("numbers = [7, 7, 7]")
    report = wrong.submit(0)
    assert (report.verdict, report.score) == ("wrong_answer", 0)
    assert report.counterexample.args == {"numbers": [7, 7, 7]}
    assert [case.name for case in wrong.run("[1]").cases] == ["your case"]


def test_a_wrong_expected_answer_is_pointed_out_and_never_fails_a_right_solution(attempt):
    right = attempt(SOLUTION)
    notes = right.keep("Input: numbers = [1, 2]\nOutput: 4")
    assert "you expected 4, but the model answer gives 3" in notes[1]
    assert right.submit(0).score == right.run().score == 1


def test_a_kept_case_that_is_no_longer_allowed_is_passed_over_with_a_note(attempt, problems):
    attempt(SOLUTION).keep("[7, 7, 7]")
    write_set(problems, SPEC.replace("groups:", "rules: {no_sevens: No 7s.}\ngroups:"))
    with (problems / "reference/total/cases.py").open("a") as file:
        file.write("def no_sevens(numbers):\n    return numbers != [7, 7, 7]\n")
    right = attempt(RARE.format(0))
    for report in right.submit(0), right.run():
        assert report.accepted and "kept case" in report.notes[-1] and "No 7s" in report.notes[-1]


def test_a_kept_case_follows_an_edited_model_answer(attempt, problems):
    attempt(SOLUTION).keep("[7, 7, 7]")
    write_set(problems, solution=RARE.format(-1))
    assert attempt(RARE.format(-1)).submit(0).accepted


@pytest.mark.slow
def test_a_limit_on_a_kept_case_is_a_note_and_no_failure(attempt):
    slow = attempt(RARE.format("sum(range(10**10))"))
    slow.keep("[7, 7, 7]")
    report = slow.submit(0)
    assert report.accepted and "does not count" in report.notes[-1]


def test_an_accepted_submission_does_not_start_the_problems_process(attempt, problems, solution):
    wrong = attempt(NO_EMPTY)
    wrong.keep("[1]\n[2]")
    attempt(SOLUTION).submit(0)
    wrong.record(wrong.submit(0))
    with started_engine() as cold:
        right = Attempt(cold, solution(SOLUTION), "total", problems)
        with cold.context(right.problem) as context:
            context.process.call = lambda *_: pytest.fail("The problem's code was called.")
            assert len(right.submit(0).reruns) == 3


def test_cases_are_kept_all_or_none_and_only_once(attempt, problems):
    right = attempt(SOLUTION)
    with pytest.raises(judge.InputError, match=r"line 2: .*99"):
        right.keep("[1]\n[100]")
    with pytest.raises(judge.InputError, match="may have 50 kept cases"):
        right.keep("\n".join(f"[{each}]" for each in range(51)))
    right.keep("[1]\nnumbers = [1]")
    assert right.keep("total([1])") == ("It was kept already.",)
    (kept,) = judge.cases("total", problem_set=problems).cases
    assert kept.text == "numbers = [1]"
    assert not judge.cases("total", remove=kept.number, problem_set=problems).cases
    with pytest.raises(judge.InputError, match="has no kept case"):
        judge.cases("total", remove=kept.number, problem_set=problems)


@pytest.mark.slow
def test_the_commands_keep_list_and_remove(problems, solution):
    file, chosen = solution(NO_EMPTY), ("--set", problems)
    assert "Kept the case" in run_judge("run", file, "--args", "[]", "--keep", *chosen).stdout
    assert "numbers = [3]" in run_judge("cases", "total", "--keep", "[3]", *chosen).stdout
    first, _ = json.loads(run_judge("cases", "total", "--json", *chosen).stdout)["cases"]
    shown = run_judge("submit", file, *chosen).stdout
    assert f"✗ Your kept case {first['number']} fails.\n  ✓ 1 kept case passes." in shown
    assert (
        "1 kept case\n" in run_judge("cases", "total", "--remove", first["number"], *chosen).stdout
    )
    assert run_judge("run", file, "--keep", *chosen).returncode == 2
