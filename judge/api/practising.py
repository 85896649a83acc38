"""Hints, lessons and progress."""

import contextlib

from judge.api.catalogue import open_set
from judge.api.judging import StrPath
from judge.errors import InputError
from judge.practice.course import CourseProgress, course_progress, status_of
from judge.practice.history import History, PastAttempt
from judge.practice.interview.withholding import refuse_in_interview, visible_attempt
from judge.practice.lessons import (
    Hints,
    ModelAnswer,
    model_answer,
    next_hint,
    require_model,
    would_spoil,
)


def hint(problem: str, number: int | None = None, *, problem_set: StrPath | None = None) -> Hints:
    """The hints up to the next one, or up to `number`."""
    problems = open_set(problem_set)
    return next_hint(problems.get(problem), History(problems.root), number)


def solution(problem: str, *, problem_set: StrPath | None = None) -> ModelAnswer:
    """The model answer and its lesson, solved or not."""
    problems = open_set(problem_set)
    return model_answer(problems.get(problem), History(problems.root))


def spoiler_warning(problem: str, problem_set: StrPath | None) -> str | None:
    """What to say before showing the model answer, if anything."""
    found = open_set(problem_set).get(problem)
    require_model(found)
    history, name = History(found.root), found.spec.id
    refuse_in_interview(history, "Lessons")
    if not would_spoil(name, history):
        return None
    with contextlib.suppress(InputError):
        if status_of(name, history.attempts()) == "solved":
            return f"You have not finished your redo of {name}."
    return f"You have not solved {name} yet."


def progress(
    problem: str | None = None, *, problem_set: StrPath | None = None, in_list: str | None = None
) -> CourseProgress:
    """What is solved, the mistakes that recur and what to try next; or for one problem or list."""
    problems = open_set(problem_set)
    return course_progress(problems, problems.get(problem).spec.id if problem else None, in_list)


def past_attempt(number: int) -> PastAttempt:
    """An earlier submission, with its source."""
    return visible_attempt(History(open_set(None).root), number)
