"""Hints, and the model answer with its lesson."""

import contextlib

from judge.errors import InputError
from judge.grading.results import Record
from judge.practice.course import status_of
from judge.practice.history import History
from judge.problem.problem_set import Problem
from judge.problem.spec import Lesson
from judge.storage.database import DatabaseUnusable
from judge.submission.reading import read_submission


class Hints(Record, frozen=True, kw_only=True):
    format: int = 1
    problem: str
    # All so far, the newest last.
    hints: tuple[str, ...]
    total: int
    notes: tuple[str, ...]


class ModelAnswer(Record, frozen=True, kw_only=True):
    format: int = 1
    problem: str
    title: str
    solved: bool
    source: str
    lesson: Lesson | None


def next_hint(problem: Problem, history: History, number: int | None) -> Hints:
    spec, total = problem.spec, len(problem.spec.hints)
    if not total:
        raise InputError(f"{spec.id} has no hints. Its author can add them to {problem.spec_path}.")
    if number is not None and not 1 <= number <= total:
        raise InputError(f"{spec.id} has no hint {number}. Give a number from 1 to {total}.")
    notes: tuple[str, ...] = ()
    try:
        before = history.hints_shown().get(spec.id, 0)
        number = number or min(before + 1, total)
        history.note_hints(spec.id, max(before, number))
    except DatabaseUnusable as error:
        notes = (f"{error} Until then, ask for later hints with --number.",)
    return Hints(problem=spec.id, hints=spec.hints[: number or 1], total=total, notes=notes)


def model_answer(problem: Problem, history: History) -> ModelAnswer:
    spec, solved = problem.spec, False
    with contextlib.suppress(DatabaseUnusable):
        solved = status_of(spec.id, history.attempts()) == "solved"
    source = read_submission(problem.folder / "solution.py").source
    return ModelAnswer(
        problem=spec.id, title=spec.title, solved=solved, source=source, lesson=spec.lesson
    )
