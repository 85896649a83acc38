"""A roster: who is in the class, their names, and perhaps when they handed in."""

import math
import re
from collections.abc import Callable
from datetime import datetime, tzinfo
from pathlib import Path
from typing import NamedTuple

from judge.classroom.intake.sheets import PARTICIPANT, Row, Sheet
from judge.classroom.intake.times import read_time_of_work
from judge.errors import InputError, LocatedError

ID_HEADINGS = (
    *("identifier", "id", "student id", "studentid", "user id", "userid", "username", "user name"),
    *("login", "participant id", "student number", "id number", "github username"),
    *("sis user id", "sis login id", "student"),
)
NAME_HEADINGS = ("name", "full name", "student name", "student")
TIME_HEADINGS = ("submitted", "submitted at", "submission time")
NOT_GIVEN = ("", "-", "n/a")
NOT_A_PERSON = re.compile(r"(?i)points possible|totals?|\W*")
YES, NO = ("yes", "y", "true", "late", "x", "1"), ("no", "n", "false", "on time", "0")


class Member(NamedTuple):
    id: str
    name: str
    submitted: datetime | None
    days_late: int | None


def read_roster(path: Path, zone: tzinfo | None, known: Callable[[str], object]) -> list[Member]:
    """Of several columns of ids, the one in which `known` finds the most students counts."""
    sheet = Sheet(
        path,
        "roster",
        lambda headings, _: any(each in ID_HEADINGS for each in headings),
        "a `student` or `id` column",
    )
    readings = [
        (sheet.headings.index(name), False) for name in ID_HEADINGS if name in sheet.headings
    ]
    # Moodle's worksheet puts a word before each number in its first column.
    readings += [(0, True)] if sheet.headings[0] in ID_HEADINGS else []
    ids, is_moodle = max(
        readings, key=lambda how: sum(bool(known(_id(row, *how))) for row in sheet.rows)
    )
    members: dict[str, Member] = {}
    for row in sheet.rows:
        written = _id(row, ids, is_moodle)
        if not known(written) and _is_not_a_person(sheet, row, ids):
            continue
        try:
            member = Member(
                written, _name(sheet, row, ids), _time(sheet, row, zone), _days(sheet, row)
            )
            if not written:
                raise ValueError(
                    f"`{sheet.header.text(ids)}` is empty. Fill it in, or remove the row."
                )
            if re.fullmatch(r"\d([.,]\d+)?[Ee]\+\d+", written):
                raise ValueError(f"A spreadsheet rounded this id to {written}. Save ids as text.")
            if members.setdefault(written, member) != member:
                raise ValueError(f"{written} is listed twice, differently. Keep one row.")
        except ValueError as error:
            raise LocatedError(path, row.line, str(error)) from None
    if not members:
        raise InputError(f"{path} lists no students. Add a row for each, or leave out --roster.")
    return list(members.values())


def _id(row: Row, column: int, is_moodle: bool) -> str:
    found = PARTICIPANT.fullmatch(row.text(column)) if is_moodle else None
    return found[1] if found else row.text(column)


def _is_not_a_person(sheet: Sheet, row: Row, ids: int) -> bool:
    """A repeated header, Canvas's row of points, or a row of totals."""
    written = row.text(ids)
    return written == sheet.header.text(ids) or bool(
        NOT_A_PERSON.fullmatch(written or row.text(0) or _name(sheet, row, ids))
    )


def _name(sheet: Sheet, row: Row, ids: int) -> str:
    whole = sheet.column(*NAME_HEADINGS)
    if whole is not None and whole != ids:
        return row.text(whole)
    first = row.text(sheet.column("first name", "firstname", "given name", "first"))
    last = row.text(sheet.column("last name", "lastname", "surname", "family name", "last"))
    return f"{first} {last}".strip()


def _time(sheet: Sheet, row: Row, zone: tzinfo | None) -> datetime | None:
    text = row.text(sheet.column(*TIME_HEADINGS))
    return read_time_of_work(text, zone) if text.casefold() not in NOT_GIVEN else None


def _days(sheet: Sheet, row: Row) -> int | None:
    text = row.text(sheet.column("days late", "late days", "late")).casefold()
    if text in NOT_GIVEN:
        return None
    if text in YES or text in NO:
        return int(text in YES)
    if not re.fullmatch(r"\d{1,3}([.,]\d{1,2})?", text):
        raise ValueError(f"`{text}` does not say how late. Write yes, no or a number of days.")
    return math.ceil(float(text.replace(",", ".")))
