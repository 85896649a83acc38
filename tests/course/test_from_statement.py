"""These solutions were written from `judge show` alone."""

import pytest

import judge
from tests.support.sets import REPOSITORY

SOLUTIONS = REPOSITORY / "tests" / "fixtures" / "from_statement"


def test_every_pattern_has_one():
    written = {file.stem.replace("_", "-") for file in SOLUTIONS.glob("*.py")}
    listed = judge.list_problems()
    assert {e.pattern for e in listed if e.id in written} == {e.pattern for e in listed}


@pytest.mark.slow
@pytest.mark.parametrize("file", sorted(SOLUTIONS.glob("*.py")), ids=lambda file: file.stem)
def test_solution_from_the_statement_is_accepted(file):
    report = judge.submit(file, file.stem)
    assert report.accepted, report.failure
