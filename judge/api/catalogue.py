"""Looking at problems."""

from pathlib import Path

from judge.api.judging import StrPath, optional_path
from judge.practice.starter import write_starter
from judge.problem.problem_set import ProblemSet
from judge.problem.statement import ProblemSummary, Statement, statement_of, summary_of
from judge.storage.cache import Cache


def list_problems(*, problem_set: StrPath | None = None) -> list[ProblemSummary]:
    """The problems of a set, in the order of its course."""
    return [summary_of(problem.spec) for problem in _open(problem_set).all()]


def show(problem: str, *, problem_set: StrPath | None = None) -> Statement:
    """A problem's statement, signature, constraints and examples."""
    return statement_of(_open(problem_set).get(problem).spec)


def start(problem: str, file: StrPath | None = None, *, problem_set: StrPath | None = None) -> Path:
    """Write a typed starter file, which must not exist yet, and return its path."""
    return write_starter(_open(problem_set).get(problem).spec, optional_path(file))


def _open(problem_set: StrPath | None) -> ProblemSet:
    return ProblemSet(optional_path(problem_set), Cache())
