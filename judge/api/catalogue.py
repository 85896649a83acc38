"""Looking at problems."""

from pathlib import Path

from judge.api.judging import StrPath, optional_path
from judge.practice.course import Standing, standings
from judge.practice.history import History
from judge.practice.interview.withholding import hidden_problems, without_topic
from judge.practice.selection import selected
from judge.problem.problem_set import ProblemSet
from judge.problem.starter import write_starter
from judge.problem.statement import Statement, statement_of
from judge.storage.cache import Cache


def list_problems(
    *,
    problem_set: StrPath | None = None,
    pattern: str | None = None,
    difficulty: str | None = None,
    status: str | None = None,
    text: str | None = None,
    in_list: str | None = None,
) -> list[Standing]:
    """The problems of a set that pass every filter given, in teaching order, with their status.

    `status` may also be "unsolved". `in_list` names a list, such as "core", and gives its order.
    """
    problems = open_set(problem_set)
    listed = standings(problems, in_list)
    return selected(listed, problems.catalogue, pattern, difficulty, status, text)


def show(problem: str, *, problem_set: StrPath | None = None) -> Statement:
    """A problem's statement, signature, constraints and examples."""
    problems = open_set(problem_set)
    statement = statement_of(problems.get(problem).spec, problems.catalogue)
    is_hidden = statement.id in hidden_problems(History(problems.root))
    return without_topic(statement) if is_hidden else statement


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
    found = open_set(problem_set).get(problem)
    path = write_starter(found, optional_path(file), as_class)
    History(found.root).note_if_possible(found.spec.id, "start")
    return path


def open_set(problem_set: StrPath | None) -> ProblemSet:
    return ProblemSet(optional_path(problem_set), Cache())
