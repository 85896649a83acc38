import pytest

import judge
from judge.problem.detection import detect_problem
from judge.problem.problem_set import ProblemSet
from judge.storage.cache import Cache


def detected(name, source):
    return detect_problem(ProblemSet(None, Cache()), name, source).spec.id


@pytest.mark.parametrize(
    ("name", "source", "problem"),
    [
        ("a.py", "def open_lock(dead, target): ...", "combination-lock"),
        ("lock.py", "class Solution:\n    def minKnightMoves(self, x, y): ...", "knight-moves"),
        ("127_WordLadder (2).PY", "", "chain-transform"),
        ("lock.py", "def open_lock(): ...\ndef knight_moves(): ...", "combination-lock"),
        ("solution.py", "def word_lader(a, b, c): ...", "chain-transform"),
        ("solution.py", "def knightMoves(x, y): ...", "knight-moves"),
    ],
)
def test_the_problem_is_found_from_the_function_or_the_files_name(name, source, problem):
    assert detected(name, source) == problem


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def open_door(): ...", "Neither the name"),
        ("def open_lock(): ...\ndef knight_moves(): ...", "could be for"),
    ],
)
def test_unclear_evidence_asks_for_the_problem(source, cause):
    with pytest.raises(judge.InputError, match=cause):
        detected("clock.py", source)
