"""These solutions were written from `judge show` alone."""

import pytest

import judge
from tests.support.sets import REPOSITORY

SOLUTIONS = REPOSITORY / "tests" / "fixtures" / "from_statement"


@pytest.mark.slow
@pytest.mark.parametrize("problem", [each.id for each in judge.list_problems()])
def test_solution_from_the_statement_is_accepted(problem):
    report = judge.submit(SOLUTIONS / f"{problem.replace('-', '_')}.py", problem)
    assert report.accepted, report.failure
