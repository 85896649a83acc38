"""Looking at problems."""

from pathlib import Path

from judge.api.judging import StrPath, optional_path
from judge.practice.course import Standing, standings
from judge.problem.problem_set import ProblemSet
from judge.problem.starter import write_starter
from judge.problem.statement import Statement, statement_of
from judge.storage.cache import Cache


def list_problems(*, problem_set: StrPath | None = None) -> list[Standing]:
    """The problems of a set, in the order of its course, each with its status."""
    return standings(open_set(problem_set))


def show(problem: str, *, problem_set: StrPath | None = None) -> Statement:
    """A problem's statement, signature, constraints and examples."""
    return statement_of(open_set(problem_set).get(problem).spec)


def start(
    problem: str,
    file: StrPath | None = None,
    *,
    as_class: bool = False,
    problem_set: StrPath | None = None,
) -> Path:
    """Write a typed starter file, which must not exist yet, and return its path.

    With `as_class`, a function is written as a method of `class Solution`.
    """
    return write_starter(open_set(problem_set).get(problem).spec, optional_path(file), as_class)


def open_set(problem_set: StrPath | None) -> ProblemSet:
    return ProblemSet(optional_path(problem_set), Cache())
