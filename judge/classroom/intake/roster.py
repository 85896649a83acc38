"""A roster: who is in the class, their names, and perhaps when they handed in."""

import contextlib
import math
import re
from collections import Counter
from collections.abc import Callable
from datetime import datetime, timedelta, tzinfo
from pathlib import Path
from typing import NamedTuple

from judge.classroom.intake import brightspace, worksheet
from judge.classroom.intake.identity import loose
from judge.classroom.intake.sheets import Row, Sheet
from judge.classroom.intake.times import (
    DateOrder,
    order_of_dates,
    read_deadline,
    read_time_of_work,
)
from judge.errors import InputError, LocatedError
from judge.grading.events import ignore

ID_HEADINGS = (
    *("identifier", "id", "student id", "studentid", "user id", "userid", "username", "user name"),
    *("login", "participant id", "student number", "id number", "github username"),
    *("sis user id", "sis login id", "roster identifier", "login id", "netid", "sid"),
    *("orgdefinedid", "org defined id", "student"),
)
# Its own user id, for the few students whom no name or other id finds.
BRIGHTSPACE_ID = "brightspace id"
EMAIL_HEADINGS = ("email", "email address", "e mail", "e mail address", "student email")
NAME_HEADINGS = ("name", "full name", "student name", "student")
LAST_NAME_HEADINGS = ("last name", "lastname", "surname", "family name", "last")
TIME_HEADINGS = (
    *("submitted", "submitted at", "submission time", "submitted on", "submission date"),
    *("submission timestamp", "date submitted", "time submitted"),
)
DAYS_HEADINGS = ("days late", "late days", "late", "late?", "late (days)")
NOT_GIVEN = ("", "-", "–", "—", "n/a", "#n/a")
NOT_A_PERSON = re.compile(r"(?i)points possible|totals?|\W*")
YES, NO = ("yes", "y", "true", "late", "x", "1"), ("no", "n", "false", "on time", "0")
DAYS = re.compile(r"(-?\d{1,3}(?:[.,]\d+)?(?:e[-+]0\d)?)(?: ?days?)?")
ADDRESS = re.compile(r"\w[\w.+'%&=\-]*@[\w\-]+(\.[\w\-]+)+")
ROUNDED_ID = re.compile(r"\d([.,]\d+)?[Ee]\+\d+")


class Member(NamedTuple):
    id: str
    name: str
    submitted: datetime | None
    days_late: int | None
    # What a Moodle worksheet says: how late by its own deadline, and a later one for this student.
    overdue: timedelta | None = None
    extension: datetime | None = None
    # Every id in the row, each with its heading.
    ids: tuple[tuple[str, str], ...] = ()
    # No work was found for them, but some was found that is nobody's.
    may_have_work: bool = False

    @property
    def email(self) -> str:
        """Or else a login that is an address, as in many a Canvas gradebook."""
        ids = sorted(self.ids, key=lambda each: each[0] not in EMAIL_HEADINGS)
        return next((text for _, text in ids if ADDRESS.fullmatch(text)), "")


def read_roster(
    path: Path,
    zone: tzinfo | None,
    known: Callable[[str], object],
    order: DateOrder | None = None,
    due: datetime | None = None,
    warn: Callable[[str], object] = ignore,
) -> list[Member]:
    """Of several columns of ids, the one in which `known` finds the most students counts."""
    sheet = Sheet(path, "roster", _is_header, "a `student` or `id` column")
    people, times = _People(sheet, known), _Times(sheet, zone, order, due)
    members: dict[str, Member] = {}
    for row in filter(people.is_a_person, sheet.rows):
        try:
            written = people.id(row)
            member = Member(written, people.name(row), times.submitted(row), _days(sheet, row))
            member = member._replace(overdue=times.overdue(row), extension=times.extension(row))
            first = members.setdefault(written, member._replace(ids=people.ids(row)))
            if first._replace(ids=()) != member:
                raise ValueError(f"{written} is listed twice, differently. Keep one row.")
        except ValueError as error:
            raise LocatedError(path, row.line, str(error)) from None
    if not members:
        raise InputError(f"{path} lists no students. Add a row for each, or leave out --roster.")
    texts = (text for each in members.values() for text in (each.name, each.id))
    if warning := sheet.encoding_warning(texts):
        warn(warning)
    return list(members.values())


def _is_header(headings: list[str], below: list[str]) -> bool:
    def has(*names: str) -> bool:
        return any(each in names for each in headings)

    # "Email" alone may be a title row's, and the instructor's.
    by_email = has(*EMAIL_HEADINGS) and has(*NAME_HEADINGS, *LAST_NAME_HEADINGS)
    return has(*ID_HEADINGS) or by_email or worksheet.is_worksheet(headings, below)


class _People:
    def __init__(self, sheet: Sheet, known: Callable[[str], object]) -> None:
        self._sheet, self._known = sheet, known
        # Brightspace puts # before each id, so that a spreadsheet keeps it as text.
        is_marked = brightspace.is_export(sheet.headings) or "orgdefinedid" in sheet.headings
        self._mark = "#" if is_marked else ""
        self._columns = [
            sheet.headings.index(name)
            for name in (*ID_HEADINGS, *EMAIL_HEADINGS)
            if name in sheet.headings
        ]
        readings = [(column, False) for column in self._columns]
        # Moodle's worksheet puts a word before each number.
        first = sheet.column("identifier") or 0
        if first in self._columns or worksheet.bracketed(sheet.headings):
            readings.append((first, True))
        self._ids, self._is_moodle = max(
            readings, key=lambda how: sum(bool(known(self._id(row, *how))) for row in sheet.rows)
        )
        self._taken = {loose(self._written(row)) for row in sheet.rows}
        self._names = sheet.column(*NAME_HEADINGS)

    def is_a_person(self, row: Row) -> bool:
        """Not a repeated header, Canvas's rows of points and of posting, or a row of totals."""
        written = self._written(row)
        if self._known(written):
            return True
        labels = [self._id(row, at) for at in (*self._columns, self._names)]
        label = written or next(filter(None, (*labels, self.name(row))), "")
        is_total = not written and row.text(0) and NOT_A_PERSON.fullmatch(row.text(0))
        is_header = written == self._sheet.header.text(self._ids)
        return not (is_total or is_header or NOT_A_PERSON.fullmatch(label))

    def id(self, row: Row) -> str:
        """Who has not joined GitHub Classroom has no username, and goes by another id."""
        others = (self._id(row, at) for at in self._columns if at != self._names)
        unused = (each for each in others if each and loose(each) not in self._taken)
        written = self._written(row) or next(unused, "")
        if not written:
            column = self._sheet.header.text(self._ids)
            raise ValueError(f"`{column}` is empty. Fill it in, or remove the row.")
        if ROUNDED_ID.fullmatch(written):
            raise ValueError(f"A spreadsheet rounded this id to {written}. Save ids as text.")
        return written

    def ids(self, row: Row) -> tuple[tuple[str, str], ...]:
        columns = [at for at in self._columns if at != self._names or at == self._ids]
        texts = {self._sheet.headings[at]: self._id(row, at) for at in columns}
        texts[BRIGHTSPACE_ID] = row.text(self._sheet.column(BRIGHTSPACE_ID)).lstrip("#")
        return tuple(each for each in texts.items() if each[1].casefold() not in NOT_GIVEN)

    def name(self, row: Row) -> str:
        if self._names is not None and self._names != self._ids:
            return row.text(self._names)
        return joined_name(self._sheet, row)

    def _written(self, row: Row) -> str:
        return self._id(row, self._ids, self._is_moodle)

    def _id(self, row: Row, column: int | None, is_moodle: bool = False) -> str:
        found = worksheet.PARTICIPANT.fullmatch(row.text(column)) if is_moodle else None
        return found[1] if found else row.text(column).removeprefix(self._mark)


def joined_name(sheet: Sheet, row: Row) -> str:
    first = sheet.column("first name", "firstname", "given name", "first")
    return f"{row.text(first)} {row.text(sheet.column(*LAST_NAME_HEADINGS))}".strip()


class _Times:
    def __init__(
        self, sheet: Sheet, zone: tzinfo | None, order: DateOrder | None, due: datetime | None
    ) -> None:
        self._zone, self._due = zone, due
        self._own, self._moodles = sheet.column(*TIME_HEADINGS), sheet.column(worksheet.HANDED_IN)
        is_moodle = self._moodles is not None
        self._status = sheet.column("status") if is_moodle else None
        self._deadlines = sheet.column("due date") if is_moodle else None
        deadlines = Counter(row.text(self._deadlines) for row in sheet.rows)
        self._usual_deadline = max(deadlines, key=deadlines.__getitem__, default="")
        column = self._moodles if self._own is None else self._own
        self._order = order_of_dates(row.text(column) for row in sheet.rows) or order

    def submitted(self, row: Row) -> datetime | None:
        # A column of ticks says that work came, and not when.
        if (text := row.text(self._own)).casefold() not in (*NOT_GIVEN, *YES, *NO):
            return read_time_of_work(text, self._zone, self._order, self._due)
        # Nobody asked for Moodle's column to be read, so its status may stand in for it.
        with contextlib.suppress(ValueError):
            return read_time_of_work(row.text(self._moodles), self._zone, self._order, self._due)
        return None

    def overdue(self, row: Row) -> timedelta | None:
        return worksheet.overdue_in(row.text(self._status))

    def extension(self, row: Row) -> datetime | None:
        """One that was granted in Moodle, or a later due date that overrides the class's."""
        own = row.text(self._deadlines)
        text = worksheet.extension_in(row.text(self._status)) or own * (own != self._usual_deadline)
        if text.casefold() in NOT_GIVEN or not self._zone:
            return None
        granted = read_deadline(text, self._zone, self._order)
        return granted if not self._due or granted > self._due else None


def _days(sheet: Sheet, row: Row) -> int | None:
    text = row.text(sheet.column(*DAYS_HEADINGS)).casefold()
    if text in NOT_GIVEN:
        return None
    if text in YES or text in NO:
        return int(text in YES)
    if not (number := DAYS.fullmatch(text)):
        raise ValueError(f"`{text}` does not say how late. Write yes, no or a number of days.")
    # A formula gives early work a negative number.
    return max(0, math.ceil(float(number[1].replace(",", "."))))
