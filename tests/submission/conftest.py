import pytest

import judge


@pytest.fixture
def run(toy_set, solution):
    """Judges a file's content on the toy problem's example, total([2, 3])."""
    return lambda content, name="attempt.py": judge.run(
        solution(content, name), "total", problem_set=toy_set
    )
