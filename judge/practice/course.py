"""Where a learner stands in a set's course."""

import itertools
from collections import defaultdict
from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from judge.grading.results import Record, Verdict
from judge.practice.history import History, PastAttempt
from judge.practice.interview.withholding import before_interview, hidden_problems, without_topic
from judge.practice.review.schedule import schedule
from judge.practice.selection import in_named_list
from judge.problem.catalogue import Catalogue
from judge.problem.problem_set import ProblemSet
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


class Mastery(Record, frozen=True):
    pattern: str
    total: int
    solved: int
    solved_without_hints: int
    tried: int
    next: str | None


class CourseProgress(Record, frozen=True, kw_only=True):
    format: int = 1
    solved: int
    problems: tuple[Standing, ...]
    recurring_mistakes: tuple[RecurringMistake, ...]
    next: str | None
    attempts: tuple[PastAttempt, ...]
    patterns: tuple[Mastery, ...] = ()
    # The problems that are due for review.
    due: tuple[str, ...] = ()


def standings(problems: ProblemSet, in_list: str | None = None) -> list[Standing]:
    """For listing, which a broken history must not stop."""
    history = History(problems.root)
    _warn_of_broken_files(problems)
    try:
        listed = _standings(problems.catalogue, history.attempts(), history.hints_shown())
    except DatabaseUnusable:
        listed = [replace(each, status=None) for each in _standings(problems.catalogue, [], {})]
    # A problem's place in the list would tell an interviewee its pattern.
    hidden = hidden_problems(history)
    listed = [each for each in listed if each.id not in hidden]
    return listed if in_list is None else in_named_list(listed, problems.catalogue, in_list)


def course_progress(problems: ProblemSet, only: str | None, in_list: str | None) -> CourseProgress:
    history, catalogue = History(problems.root), problems.catalogue
    attempts, hidden = history.attempts(), hidden_problems(history)
    # Progress stands still in an interview, or a pattern's count would give its problem away.
    attempts = before_interview(attempts, history)
    _warn_of_broken_files(problems)
    listed = _standings(catalogue, attempts, history.hints_shown())
    if in_list is not None and not only:
        listed = in_named_list(listed, catalogue, in_list)
        ids = {each.id for each in listed}
        attempts = [each for each in attempts if each.problem in ids]
        following = _next_in(listed, attempts)
    else:
        # The course is not done while a broken problem is unsolved.
        broken = (each.id for each in problems.broken if status_of(each.id, attempts) != "solved")
        following = _next_in_set(listed, catalogue, attempts) or next(broken, None)
    if only:
        attempts = [each for each in attempts if each.problem == only]
        listed = [each for each in listed if each.id == only]
    attempts = [each for each in attempts if each.problem not in hidden]
    shown = {each.id for each in listed}
    return CourseProgress(
        solved=sum(each.status == "solved" for each in listed),
        problems=tuple(without_topic(each) if each.id in hidden else each for each in listed),
        recurring_mistakes=_recurring(attempts, history.resubmitted()),
        next=following,
        attempts=tuple(attempts),
        patterns=() if only else _mastery(listed),
        due=tuple(e.problem for e in schedule(catalogue, history).due if e.problem in shown),
    )


def is_in_teaching_order(listed: Sequence[Standing]) -> bool:
    """A list that is a course of its own is not, and so is not split into patterns."""
    return all(one.position <= other.position for one, other in itertools.pairwise(listed))


def status_of(problem: str, attempts: list[PastAttempt]) -> Status:
    verdicts = [each.verdict for each in attempts if each.problem == problem]
    if Verdict.ACCEPTED in verdicts:
        return "solved"
    return "tried" if verdicts else "new"


def _warn_of_broken_files(problems: ProblemSet) -> None:
    catalogue = problems.catalogue
    if problems.broken and not catalogue.listings:
        raise problems.broken[0].error
    warnings = [f"{each.id} is left out. {each.error}" for each in problems.broken]
    if catalogue.curriculum_error:
        warnings.append(f"the curriculum is left out. {catalogue.curriculum_error}")
    for each in warnings:
        # Unless a program says otherwise, this goes to standard error. It is slow to import.
        import logging

        logging.getLogger("judge").warning("Warning: %s", each)


def _standings(
    catalogue: Catalogue, attempts: list[PastAttempt], hints: dict[str, int]
) -> list[Standing]:
    made: dict[str, list[PastAttempt]] = defaultdict(list)
    for attempt in attempts:
        made[attempt.problem].append(attempt)
    return [
        Standing(
            **summary_of(each, catalogue),
            status=status_of(each.id, made[each.id]),
            attempts=len(made[each.id]),
            hints=hints.get(each.id, 0),
        )
        for each in catalogue.listings
    ]


def _next_in_set(
    listed: list[Standing], catalogue: Catalogue, attempts: list[PastAttempt]
) -> str | None:
    """A learner who has kept to one list is kept to it: the shortest, if several fit."""
    begun, lists = {each.problem for each in attempts}, catalogue.curriculum.lists
    for name in sorted(lists, key=lambda each: len(lists[each])):
        is_followed = begun and begun.issubset(lists[name])
        if is_followed and (found := _next_in(in_named_list(listed, catalogue, name), attempts)):
            return found
    return _next_in(listed, attempts)


def _next_in(listed: list[Standing], attempts: list[PastAttempt]) -> str | None:
    """The first unsolved problem of the pattern that was last tried, or else of them all."""
    unsolved = [each for each in listed if each.status != "solved"]
    if attempts and is_in_teaching_order(listed):
        patterns = [each.pattern for each in listed if each.id == attempts[-1].problem]
        unsolved = [each for each in unsolved if each.pattern in patterns] or unsolved
    return unsolved[0].id if unsolved else None


def _mastery(listed: list[Standing]) -> tuple[Mastery, ...]:
    by_pattern: dict[str, list[Standing]] = defaultdict(list)
    for each in listed:
        if each.pattern:
            by_pattern[each.pattern].append(each)
    return tuple(
        Mastery(
            pattern,
            total=len(members),
            solved=sum(each.status == "solved" for each in members),
            solved_without_hints=sum(e.status == "solved" and not e.hints for e in members),
            tried=sum(each.status == "tried" for each in members),
            next=_next_in(members, []),
        )
        for pattern, members in by_pattern.items()
    )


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
