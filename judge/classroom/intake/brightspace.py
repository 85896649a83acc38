"""How Brightspace names the files of a download, and heads the columns of a grade export."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime

from judge.classroom.intake.times import read_time_of_work

# 926 PM, or 2126: a file's name cannot hold the colon.
_CLOCK = r"(\d\d?)(?:[:_.]| ?h ?)?(\d\d)(\s?[AaPp]\.?[Mm]\.?)?"
# The date is in the language and the order that the instructor's account shows.
_WHEN = rf"(?:(?!- ).){{0,30}}?20\d\d(?:(?!- ).){{0,12}}?\s{_CLOCK}"
UPLOAD = re.compile(
    rf"(?P<id>\d{{1,18}})-\d{{1,18}} - (?P<who>.+?) ?- (?P<when>{_WHEN})"
    r"(?: ?\(\d{1,4}\))?(?: - (?P<file>.+))?",
    re.S,
)
INDEX = "index.html"
ID_HEADINGS = ("orgdefinedid", "org defined id", "username")
END_OF_LINE, END_MARK = "End-of-Line Indicator", "#"
POINTS_HEADING = re.compile(r"(.+) points grade(?: ?<.*>)?")
MAXIMUM = re.compile(r"(?i)<.*MaxPoints: ?([\d.,]+)")


def time_of(when: str) -> datetime | None:
    """On the instructor's clock. None if it is unclear, or its month is not in English."""
    text = re.sub(rf"(?<=\s){_CLOCK}$", r"\1:\2\3", when)
    try:
        return read_time_of_work(text, UTC, None, None).replace(tzinfo=None)
    except ValueError:
        return None


def numbers_and_names(labels: Iterable[str]) -> dict[str, tuple[str, str]]:
    """Some sites put a student number or a username before each name."""
    parts = {label: re.fullmatch(r"(\S+) (?:- )?(.+)", label, re.S) for label in labels}

    def is_number(found: re.Match[str] | None) -> bool:
        return bool(found and re.search(r"\d", found[1]))

    def is_username(found: re.Match[str] | None) -> bool:
        return bool(found and found[1].islower() and " " in found[2] and not found[2].islower())

    # Alone, a word in lower case may be part of a name, as `van` is.
    has_usernames = len(parts) > 1 and all(
        is_number(at) or is_username(at) for at in parts.values()
    )
    return {
        label: (found[1], found[2])
        if found and (has_usernames or is_number(found))
        else ("", label)
        for label, found in parts.items()
    }


def is_export(headings: list[str]) -> bool:
    has_grades = any(map(POINTS_HEADING.fullmatch, headings)) or "end of line indicator" in headings
    return has_grades and any(each in headings for each in ID_HEADINGS)
