"""Hints, and the model answer with its lesson."""

import contextlib

from judge.errors import InputError
from judge.grading.results import Record
from judge.practice.course import status_of
from judge.practice.history import History, PastEvent
from judge.practice.interview.withholding import refuse_in_interview
from judge.practice.review.sittings import entries_by_problem, open_redo
from judge.problem.kit import not_in_kit
from judge.problem.problem_set import Problem
from judge.problem.spec import Lesson
from judge.storage.database import DatabaseUnusable
from judge.submission.reading import read_submission

ASK = "If you are stuck, `judge explain FILE` plays your code, and your instructor can help."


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
    if spec.kit:
        raise not_in_kit(problem.root, "hints", ASK)
    refuse_in_interview(history, "Hints")
    if not total:
        raise InputError(f"{spec.id} has no hints. Its author can add them to {problem.spec_path}.")
    if number is not None and not 1 <= number <= total:
        raise InputError(f"{spec.id} has no hint {number}. Give a number from 1 to {total}.")
    notes: tuple[str, ...] = ()
    try:
        before = hints_given(spec.id, history)
        number = number or min(before + 1, total)
        history.note_hints(spec.id, max(history.hints_shown().get(spec.id, 0), number))
        if number > before:
            history.note(spec.id, "hint", str(number))
    except DatabaseUnusable as error:
        notes = (f"{error} Until then, ask for later hints with --number.",)
    return Hints(problem=spec.id, hints=spec.hints[: number or 1], total=total, notes=notes)


def hints_given(problem: str, history: History) -> int:
    """A redo starts again from the first."""
    entries = entries_by_problem(history).get(problem, [])
    if (redo := open_redo(entries)) is None:
        return history.hints_shown().get(problem, 0)
    since = (each for each in entries[entries.index(redo) :] if isinstance(each, PastEvent))
    return max((int(each.detail) for each in since if each.kind == "hint"), default=0)


def would_spoil(problem: str, history: History) -> bool:
    """Whether the learner has yet to solve it, for the first time or in a redo."""
    with contextlib.suppress(DatabaseUnusable):
        is_solved = status_of(problem, history.attempts()) == "solved"
        return not is_solved or open_redo(entries_by_problem(history)[problem]) is not None
    return True


def require_model(problem: Problem) -> None:
    if problem.spec.kit:
        raise not_in_kit(problem.root, "model answer or lesson", ASK)


def model_answer(problem: Problem, history: History) -> ModelAnswer:
    """Call it only to show the answer: if that spoils the problem, it counts in the review."""
    require_model(problem)
    refuse_in_interview(history, "Lessons")
    if would_spoil(problem.spec.id, history):
        history.note_if_possible(problem.spec.id, "lesson")
    spec, solved = problem.spec, False
    with contextlib.suppress(DatabaseUnusable):
        solved = status_of(spec.id, history.attempts()) == "solved"
    source = read_submission(problem.folder / "solution.py").source
    return ModelAnswer(
        problem=spec.id, title=spec.title, solved=solved, source=source, lesson=spec.lesson
    )
