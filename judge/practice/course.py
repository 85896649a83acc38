"""Where a learner stands in a set's course."""

import contextlib
from collections import defaultdict
from typing import Literal

from msgspec.structs import asdict

from judge.grading.results import Record, Verdict
from judge.practice.history import History, PastAttempt
from judge.problem.broken_spec import BrokenSpec
from judge.problem.problem_set import Problem, ProblemSet
from judge.problem.statement import ProblemSummary, summary_of
from judge.storage.database import DatabaseUnusable

Status = Literal["new", "tried", "solved"]


class Standing(ProblemSummary, frozen=True):
    # None if the history cannot be read.
    status: Status | None
    attempts: int
    hints: int


class RecurringMistake(Record, frozen=True):
    id: str
    count: int
    problems: tuple[str, ...]
    message: str


class CourseProgress(Record, frozen=True, kw_only=True):
    format: int = 1
    solved: int
    problems: tuple[Standing, ...]
    recurring_mistakes: tuple[RecurringMistake, ...]
    next: str | None
    attempts: tuple[PastAttempt, ...]


def standings(problems: ProblemSet) -> list[Standing]:
    """For listing, which a broken history must not stop."""
    history = History(problems.root)
    sound, broken = problems.survey()
    _report(broken, sound)
    with contextlib.suppress(DatabaseUnusable):
        return _standings(sound, history.attempts(), history.hints_shown())
    summaries = (asdict(summary_of(problem.spec)) for problem in sound)
    return [Standing(**summary, status=None, attempts=0, hints=0) for summary in summaries]


def course_progress(problems: ProblemSet, only: str | None) -> CourseProgress:
    history = History(problems.root)
    attempts = history.attempts()
    sound, broken = problems.survey()
    _report(broken, sound)
    listed = _standings(sound, attempts, history.hints_shown())
    # The course is not done while a broken problem is unsolved.
    ids = (*(each.id for each in listed), *(each.id for each in broken))
    following = next((each for each in ids if status_of(each, attempts) != "solved"), None)
    if only:
        attempts = [each for each in attempts if each.problem == only]
        listed = [each for each in listed if each.id == only]
    return CourseProgress(
        solved=sum(each.status == "solved" for each in listed),
        problems=tuple(listed),
        recurring_mistakes=_recurring(attempts, history.resubmitted()),
        next=following,
        attempts=tuple(attempts),
    )


def status_of(problem: str, attempts: list[PastAttempt]) -> Status:
    verdicts = [each.verdict for each in attempts if each.problem == problem]
    if Verdict.ACCEPTED in verdicts:
        return "solved"
    return "tried" if verdicts else "new"


def _report(broken: list[BrokenSpec], sound: list[Problem]) -> None:
    if not broken:
        return
    if not sound:
        raise broken[0].error
    # Unless a program says otherwise, this goes to standard error. It is slow to import.
    import logging

    for each in broken:
        logging.getLogger("judge").warning("Warning: %s is left out. %s", each.id, each.error)


def _standings(
    problems: list[Problem], attempts: list[PastAttempt], hints: dict[str, int]
) -> list[Standing]:
    return [
        Standing(
            **asdict(summary_of(spec)),
            status=status_of(spec.id, attempts),
            attempts=sum(each.problem == spec.id for each in attempts),
            hints=hints.get(spec.id, 0),
        )
        for spec in (problem.spec for problem in problems)
    ]


def _recurring(attempts: list[PastAttempt], resubmitted: set[int]) -> tuple[RecurringMistake, ...]:
    """Problems give the same mistake the same id, so a habit shows across them."""
    made: dict[str, list[PastAttempt]] = defaultdict(list)
    for attempt in attempts:
        if attempt.mistake and attempt.number not in resubmitted:
            made[attempt.mistake].append(attempt)
    recurring = (
        RecurringMistake(
            mistake,
            len(times),
            tuple(dict.fromkeys(each.problem for each in times)),
            times[-1].advice or "",
        )
        for mistake, times in made.items()
        if len(times) > 1
    )
    return tuple(sorted(recurring, key=lambda each: (-len(each.problems), -each.count)))
