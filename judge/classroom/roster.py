"""A roster: who is in the class, their names, and perhaps when they handed in."""

import math
import re
from collections.abc import Callable
from datetime import datetime, time, tzinfo
from pathlib import Path
from typing import NamedTuple

from judge.classroom.assignment import read_time
from judge.classroom.sheets import Row, Sheet
from judge.errors import LocatedError

ID_HEADINGS = (
    *("identifier", "id", "student id", "studentid", "user id", "userid", "username", "user name"),
    *("login", "participant id", "student number", "id number", "github username", "student"),
)
NAME_HEADINGS = ("name", "full name", "student name", "student")
TIME_HEADINGS = ("submitted", "submitted at", "submission time")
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
    columns = [sheet.headings.index(name) for name in ID_HEADINGS if name in sheet.headings]
    ids = max(columns, key=lambda column: sum(bool(known(_id(row, column))) for row in sheet.rows))
    members: dict[str, Member] = {}
    for row in sheet.rows:
        written = _id(row, ids)
        # A repeated header, or Canvas's row of points.
        if row.text(ids) == sheet.header.text(ids) or (not written and _is_not_a_person(row)):
            continue
        try:
            member = Member(
                written, _name(sheet, row, ids), _time(sheet, row, zone), _days(sheet, row)
            )
            if not written:
                raise ValueError(
                    f"`{sheet.header.text(ids)}` is empty. Fill it in, or remove the row."
                )
            if re.fullmatch(r"\d[.,]\d+E\+\d+", written):
                raise ValueError(f"A spreadsheet rounded this id to {written}. Save ids as text.")
            if members.setdefault(written, member) != member:
                raise ValueError(f"{written} is listed twice, differently. Keep one row.")
        except ValueError as error:
            raise LocatedError(path, row.line, str(error)) from None
    return list(members.values())


def _id(row: Row, column: int) -> str:
    return row.text(column).removeprefix("Participant ")


def _is_not_a_person(row: Row) -> bool:
    return row.text(0) in ("", "Points Possible")


def _name(sheet: Sheet, row: Row, ids: int) -> str:
    whole = sheet.column(*NAME_HEADINGS)
    if whole is not None and whole != ids:
        return row.text(whole)
    first = row.text(sheet.column("first name", "firstname", "given name", "first"))
    last = row.text(sheet.column("last name", "lastname", "surname", "family name", "last"))
    return f"{first} {last}".strip()


def _time(sheet: Sheet, row: Row, zone: tzinfo | None) -> datetime | None:
    text = row.text(sheet.column(*TIME_HEADINGS))
    # A date alone gets the benefit of the doubt.
    return read_time(text, zone, date_means=time.min) if text not in ("", "-") else None


def _days(sheet: Sheet, row: Row) -> int | None:
    text = row.text(sheet.column("days late", "late days", "late")).casefold()
    if text in ("", "-"):
        return None
    if text in YES or text in NO:
        return int(text in YES)
    if not re.fullmatch(r"\d{1,3}([.,]\d{1,2})?", text):
        raise ValueError(f"`{text}` does not say how late. Write yes, no or a number of days.")
    return math.ceil(float(text.replace(",", ".")))
