"""The review schedule."""

from pathlib import Path

from judge.api.catalogue import open_set
from judge.api.judging import StrPath
from judge.practice.history import History
from judge.practice.review.redo import Redo, begin_redo
from judge.practice.review.schedule import Schedule, schedule


def review(*, problem_set: StrPath | None = None) -> Schedule:
    """The solved problems that are due to be solved again, and those that are still to come."""
    problems = open_set(problem_set)
    return schedule(problems.catalogue, History(problems.root))


def redo(problem: str, *, folder: StrPath = ".", problem_set: StrPath | None = None) -> Redo:
    """Write a fresh starter for a solved problem, under a name that is free in `folder`."""
    found = open_set(problem_set).get(problem)
    return begin_redo(found, History(found.root), Path(folder))
