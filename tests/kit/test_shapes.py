"""Every shape of problem, in a kit."""

import pytest

import judge
from judge.feedback.options import ON_ANY_FAILURE
from judge.grading.listed_cases import ListedCases
from judge.report.verdict_text import render_run
from tests.shapes.answers import RIGHT, WRONG
from tests.shapes.problems import EXPECTED, PROBLEMS, spec_of
from tests.support.engines import request_for, started_engine
from tests.support.sets import write_set

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def engine():
    with started_engine() as started:
        yield started


@pytest.fixture(scope="module")
def shapes_kit(tmp_path_factory):
    """The last input of each problem is left out, to serve as a student's own."""
    root = tmp_path_factory.mktemp("shapes")
    for name, (signature, model, inputs) in PROBLEMS.items():
        spec = spec_of(name, signature, inputs[:-1] or inputs, EXPECTED[name])
        write_set(root, spec, name, solution=model)
    judge.export_kit(root / "kit", problems=list(PROBLEMS), problem_set=root)
    return root / "kit"


@pytest.mark.parametrize("name", PROBLEMS)
def test_right_and_wrong_answers_get_their_verdicts(engine, shapes_kit, name):
    assert engine.judge(request_for(RIGHT[name], shapes_kit, name)).report.accepted
    report = engine.judge(
        request_for(WRONG[name], shapes_kit, name, feedback=ON_ANY_FAILURE)
    ).report
    assert report.verdict == "wrong_answer" and report.counterexample and not report.notes


@pytest.mark.parametrize("name", [name for name in PROBLEMS if PROBLEMS[name][2][1:]])
def test_an_own_case_is_shown_without_an_answer(engine, shapes_kit, name):
    def run(source):
        plan = ListedCases(PROBLEMS[name][2][-1])
        request = request_for(source, shapes_kit, name, plan, feedback=ON_ANY_FAILURE)
        return engine.judge(request).report

    report = run(RIGHT[name])
    assert report.is_unchecked and "is not known" in render_run(report, ["judge", "run"])
    assert not report.cases[0].call.expected_known
    if "function" in PROBLEMS[name][0]:
        raising = run("def f(*given):\n    return 1 / 0")
        assert "ZeroDivisionError" in render_run(raising, ["judge", "run"])
