"""An interview as the history stores it. Its clock is its start time, so it survives a restart."""

import contextlib
from collections.abc import Iterator
from datetime import datetime, timedelta

import msgspec

from judge.errors import InputError
from judge.grading.results import Growth
from judge.practice.history import History, now
from judge.storage.database import DatabaseUnusable


class Question(msgspec.Struct, kw_only=True):
    problem: str
    # None until it is put to the learner.
    opened: datetime | None = None
    # The newest attempt at any problem until then.
    after_attempt: int = 0
    file: str = ""
    closed: datetime | None = None
    # The newest attempt when it was closed.
    last_attempt: int | None = None
    # The complexities, as the learner typed them.
    time: str = ""
    space: str = ""
    growth: Growth | None = None


class StoredInterview(msgspec.Struct, kw_only=True):
    started: datetime
    minutes: int
    questions: list[Question]
    # When the learner finished or gave up. If time runs out first, only the clock tells.
    ended: datetime | None = None
    debriefed: bool = False

    @property
    def deadline(self) -> datetime:
        return self.started + timedelta(minutes=self.minutes)

    @property
    def is_running(self) -> bool:
        return self.ended is None and now() < self.deadline

    @property
    def seconds_left(self) -> int:
        left = (self.deadline - max(self.ended or now(), self.started)).total_seconds()
        return max(round(left), 0)

    @property
    def current(self) -> Question | None:
        return next((each for each in self.questions if each.opened and not each.closed), None)

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()


def past_interviews(history: History) -> list[StoredInterview]:
    """Oldest first."""
    return [decoded(each) for each in history.interviews()]


def latest_interview(history: History) -> StoredInterview | None:
    return next(map(decoded, history.interviews()[-1:]), None)


def running_interview(history: History) -> StoredInterview | None:
    try:
        latest = latest_interview(history)
    except DatabaseUnusable:
        return None
    return latest if latest and latest.is_running else None


def decoded(text: str) -> StoredInterview:
    return msgspec.json.decode(text, type=StoredInterview)


@contextlib.contextmanager
def changing_latest(history: History) -> Iterator[StoredInterview]:
    """The block holds the history's lock, and so must write nothing else to it."""
    with history.changing_interviews() as rows:
        if (text := rows.latest()) is None:
            raise InputError("There has been no interview yet. Begin one with `judge interview`.")
        interview = decoded(text)
        yield interview
        rows.replace_latest(interview.to_json())
