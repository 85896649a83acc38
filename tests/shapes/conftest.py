import pytest

from judge.feedback.options import NO_FEEDBACK, FeedbackSteps
from tests.shapes.problems import write_problems
from tests.support.engines import THOROUGH_SHRINKING, request_for, started_engine


@pytest.fixture(scope="session")
def shapes_set(tmp_path_factory):
    return write_problems(tmp_path_factory.mktemp("shapes"))


@pytest.fixture(scope="module")
def judged(shapes_set):
    """Gives the report on a source."""

    def judge(problem, source, shrink=False, **options):
        feedback = FeedbackSteps.COUNTEREXAMPLE if shrink else NO_FEEDBACK
        request = request_for(source, shapes_set, problem, feedback=feedback, **options)
        return engine.judge(request).report

    with started_engine(THOROUGH_SHRINKING) as engine:
        yield judge
