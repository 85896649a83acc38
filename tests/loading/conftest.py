import pytest

from judge.feedback.options import ON_ANY_FAILURE, FeedbackSteps
from judge.practice.attempt import Attempt
from tests.support.engines import request_for, started_engine


@pytest.fixture(scope="package")
def engine():
    with started_engine() as started:
        yield started


@pytest.fixture
def submit(engine, toy_set):
    """Judges source text on all of the toy problem's cases, with feedback."""

    def judged(source, problem_set=toy_set, **options):
        feedback = ON_ANY_FAILURE | FeedbackSteps.SECOND_CALL
        return engine.judge(request_for(source, problem_set, feedback=feedback, **options)).report

    return judged


@pytest.fixture
def submit_files(engine, toy_set, tmp_path):
    """Writes files into one folder, and submits `main.py`."""

    def judged(files, policy=True):
        for name, source in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(source if isinstance(source, bytes) else source.encode())
        return Attempt(engine, tmp_path / "main.py", "total", toy_set, policy).submit(seed=0)

    return judged
