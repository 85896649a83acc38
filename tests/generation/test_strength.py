"""Derived cases accept the model, and catch the wrong and slow solutions that people write."""

import pytest

from judge.feedback.options import NO_FEEDBACK
from judge.grading.groups import AllCases
from tests.generation.problems import PROBLEMS
from tests.generation.writing import write_problem
from tests.support.engines import request_for, started_engine

QUICK = ("brackets", "word-search")


@pytest.fixture(scope="module")
def verdicts(tmp_path_factory):
    root = tmp_path_factory.mktemp("derived")

    def judge(name, variants, seed):
        problem = PROBLEMS[name]
        write_problem(root, name, problem)
        sources = map(problem.source, variants)
        requests = (
            request_for(s, root, name, AllCases(seed), feedback=NO_FEEDBACK) for s in sources
        )
        return [engine.judge(each).report.verdict for each in requests]

    with started_engine() as engine:
        yield judge


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=() if name in QUICK else pytest.mark.slow) for name in PROBLEMS],
)
def test_only_the_model_is_accepted(verdicts, name):
    model, *wrong = verdicts(name, [PROBLEMS[name].model, *PROBLEMS[name].wrong], seed=1)
    assert model == "accepted"
    assert set(wrong) <= {"wrong_answer", "runtime_error"}


@pytest.mark.slow
@pytest.mark.parametrize("name", ["gas-station", "min-stack", "window-maximum", "has-duplicate"])
def test_a_quadratic_solution_runs_out_of_time(verdicts, name):
    assert verdicts(name, PROBLEMS[name].slow, seed=1) == ["time_limit"]
