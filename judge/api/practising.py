"""Hints, lessons and progress."""

from judge.api.catalogue import open_set
from judge.api.judging import StrPath
from judge.practice.course import CourseProgress, course_progress
from judge.practice.history import History, PastAttempt
from judge.practice.lessons import Hints, ModelAnswer, model_answer, next_hint


def hint(problem: str, number: int | None = None, *, problem_set: StrPath | None = None) -> Hints:
    """The hints up to the next one, or up to `number`."""
    problems = open_set(problem_set)
    return next_hint(problems.get(problem), History(problems.root), number)


def solution(problem: str, *, problem_set: StrPath | None = None) -> ModelAnswer:
    """The model answer and its lesson, solved or not."""
    problems = open_set(problem_set)
    return model_answer(problems.get(problem), History(problems.root))


def progress(
    problem: str | None = None, *, problem_set: StrPath | None = None, in_list: str | None = None
) -> CourseProgress:
    """What is solved, the mistakes that recur and what to try next; or for one problem or list."""
    problems = open_set(problem_set)
    return course_progress(problems, problems.get(problem).spec.id if problem else None, in_list)


def past_attempt(number: int) -> PastAttempt:
    """An earlier submission, with its source."""
    return History(open_set(None).root).attempt(number)
