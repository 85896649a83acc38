"""Moodle's offline grading worksheet: how to know one, and what an English one says of time."""

import re
from datetime import timedelta

# "Participant 12", in whatever language.
PARTICIPANT = re.compile(r"\D{2,40}?(\d+)")
HANDED_IN = "last modified (submission)"
SECONDS = {"year": 365 * 86400, "day": 86400, "hour": 3600, "min": 60, "sec": 1}
_AMOUNT = re.compile(rf"(\d{{1,3}}) ({'|'.join(SECONDS)})[a-z]* ")
LATE = re.compile(rf"(?:{_AMOUNT.pattern})+late")
EXTENSION = re.compile(r"(?i)extension granted until:? ?(.*?\d:\d\d(?: ?[ap]m)?)")


def bracketed(headings: list[str]) -> list[int]:
    """In any language, the headings of its two dates end in a bracket."""
    return [at for at, name in enumerate(headings) if name.endswith(")")]


def is_worksheet(headings: list[str], below: list[str]) -> bool:
    if {"identifier", "grade"} <= set(headings):
        return True
    is_dated = bool(bracketed(headings))
    return len(headings) > 3 and is_dated and bool(below and PARTICIPANT.fullmatch(below[0]))


def overdue_in(status: str) -> timedelta | None:
    """From "Submitted for grading - 1 day 5 hours late". None where it does not say."""
    status = " ".join(status.casefold().split())
    if late := LATE.search(status):
        amounts = _AMOUNT.findall(late[0])
        return timedelta(seconds=sum(int(count) * SECONDS[unit] for count, unit in amounts))
    return timedelta() if status.startswith("submitted") and "late" not in status else None


def extension_in(status: str) -> str:
    found = EXTENSION.search(" ".join(status.split()))
    return found[1] if found else ""
