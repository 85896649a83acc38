"""What no command or page shows while an interview runs."""

from typing import TypeVar

from msgspec.structs import replace

from judge.errors import InputError
from judge.grading.results import Report
from judge.practice.history import History, PastAttempt
from judge.practice.interview.state import StoredInterview, running_interview
from judge.problem.statement import ProblemSummary

WITHHELD_NOTE = "Advice and fixes are withheld during the interview."
# A kit has no fixes.
WITHHELD_IN_KIT_NOTE = "Advice is withheld during the interview."

Summary = TypeVar("Summary", bound=ProblemSummary)


def refuse_in_interview(history: History, what: str) -> None:
    """For every problem of the set, since a sibling's lesson is as good as a hint."""
    if interview := running_interview(history):
        raise InputError(
            f"{what} are withheld during the interview, which has {time_left(interview)} left. "
            "`judge interview --end` ends it."
        )


def hidden_problems(history: History) -> set[str]:
    """Those that a running interview has put so far. To hide the rest would give them away."""
    interview = running_interview(history)
    return {each.problem for each in interview.questions if each.opened} if interview else set()


def without_topic(problem: Summary) -> Summary:
    blank = {"topics": (), "pattern": None, "number": None, "lists": (), "aliases": ()}
    return replace(problem, difficulty="", order=0, position=0, **blank)


def without_advice(report: Report) -> Report:
    """The failing input stays, as an interviewer would give one."""
    note = WITHHELD_IN_KIT_NOTE if report.public_only else WITHHELD_NOTE
    notes = report.notes if report.accepted else (*report.notes, note)
    return replace(report, repair=None, diagnosis=None, slips=(), growth=None, notes=notes)


def before_interview(attempts: list[PastAttempt], history: History) -> list[PastAttempt]:
    """All of them, unless one is running."""
    if (interview := running_interview(history)) is None:
        return attempts
    return [each for each in attempts if each.number <= interview.questions[0].after_attempt]


def visible_attempts(history: History) -> list[PastAttempt]:
    """Without the earlier answers to an interview's problems, or the mistakes in its own."""
    interview = running_interview(history)
    questions = interview.questions if interview else []
    since = {each.problem: each.after_attempt for each in questions if each.opened}
    return [
        replace(each, mistake=None, advice=None) if each.problem in since else each
        for each in history.attempts()
        if each.number > since.get(each.problem, 0)
    ]


def visible_attempt(history: History, number: int) -> PastAttempt:
    """With its source. Its number alone says which set it is of."""
    attempt, history = history.attempt(number), history.of_attempt(number)
    if attempt.problem not in hidden_problems(history):
        return attempt
    if all(each.number != number for each in visible_attempts(history)):
        refuse_in_interview(history, "Earlier answers to its problems")
    return replace(attempt, mistake=None, advice=None)


def time_left(interview: StoredInterview) -> str:
    return clock(interview.seconds_left)


def clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))
