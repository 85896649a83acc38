"""A teacher's exported Canvas gradebook or Moodle worksheet, filled in for upload."""

import re
from datetime import datetime
from pathlib import Path

from judge.classroom.identity import Directory
from judge.classroom.records import StudentResult
from judge.classroom.sheets import Cell, Row, Sheet, heading
from judge.errors import InputError

# "Participant 12", in whatever language.
PARTICIPANT = re.compile(r"\D{3,40}?(\d+)")
NUMBER = re.compile(r"\d+([.,]\d+)?")
ASSIGNMENT_ID = re.compile(r"\s*\(\d+\)$")
CANVAS_STUDENT_COLUMNS = (
    *("student", "id", "sis user id", "sis login id", "integration id", "root account", "section"),
)
CANVAS_TOTAL = re.compile(r".*(current|final) (score|points|grade)|override .*|notes")


class Gradebook:
    """Opened before grading, so that a wrong file is found out at once."""

    def __init__(self, path: Path, title: str, column: str | None) -> None:
        wanted = "Canvas's `Student` and `ID`, or Moodle's `Identifier` and `Grade`"
        self._sheet = sheet = Sheet(path, "gradebook", _is_header, wanted)
        self._is_canvas = _is_canvas(sheet.headings)
        self._modified: int | None = None
        if self._is_canvas:
            self._grade = self._named(column) if column else self._canvas_column(title)
            possible = (row for row in sheet.rows if row.text(0) == "Points Possible")
            self._maximum = next((row.text(self._grade) for row in possible), "")
        else:
            self._grade = self._named(column) if column else self._moodle_column()
            self._maximum = sheet.rows[0].text(self._grade + 1) if sheet.rows else ""
            dated = [at for at, name in enumerate(sheet.headings) if name.endswith(")")]
            if not dated:
                raise InputError(
                    f"{path} has no `Last modified (grade)` column. Download it again."
                )
            self._modified = dated[-1]

    def filled(self, students: list[StudentResult], out_of: float) -> tuple[bytes, list[str]]:
        """The copy, and warnings. A blank grade leaves its cell as it was."""
        directory = Directory(each.student for each in students)
        totals = {each.student: each.total for each in students}
        changes: dict[Cell, str] = {}
        unplaced = dict(totals)
        # Moodle skips a row whose date is older than the grade that it holds.
        now = datetime.now().strftime("%A, %d %B %Y, %I:%M %p")
        for row in self._sheet.rows:
            student = directory.find(self._student_in(row))
            if student is None or len(row.cells) <= max(self._grade, self._modified or 0):
                continue
            unplaced.pop(student, None)
            if (total := totals[student]) is not None:
                changes[row.cells[self._grade]] = self._number(total)
                changes |= {row.cells[self._modified]: now} if self._modified else {}
        name = self._sheet.path.name
        warnings = [f"{name} has no row for {', '.join(unplaced)}."] if unplaced else []
        if NUMBER.fullmatch(self._maximum) and float(self._maximum.replace(",", ".")) != out_of:
            warnings.append(
                f"{name} is out of {self._maximum}, but these grades are out of {out_of:g}."
            )
        return self._sheet.with_cells(changes), warnings

    def _student_in(self, row: Row) -> str:
        if self._is_canvas:
            return row.text(self._sheet.column("id"))
        found = PARTICIPANT.fullmatch(row.text(self._sheet.column("identifier") or 0))
        return found[1] if found else ""

    def _number(self, points: float) -> str:
        text = f"{points:.2f}"
        uses_comma = "," in self._maximum or (
            self._sheet.delimiter == ";" and "." not in self._maximum
        )
        return text.replace(".", ",") if uses_comma else text

    def _titled(self, title: str) -> list[int]:
        return [
            at
            for at, name in enumerate(self._sheet.headings)
            if heading(title) in (name, ASSIGNMENT_ID.sub("", name))
        ]

    def _named(self, column: str) -> int:
        return self._only(self._titled(column), f"`{column}`")

    def _canvas_column(self, title: str) -> int:
        assignments = [
            at
            for at, name in enumerate(self._sheet.headings)
            if name and name not in CANVAS_STUDENT_COLUMNS and not CANVAS_TOTAL.fullmatch(name)
        ]
        return self._only((title and self._titled(title)) or assignments, "this assignment")

    def _moodle_column(self) -> int:
        sheet = self._sheet
        if (english := sheet.column("grade")) is not None:
            return english
        # In any language, the grade stands just before the maximum, which is the same in each row.
        maxima = [
            at - 1
            for at in range(2, len(sheet.headings))
            if len(values := {row.text(at) for row in sheet.rows}) == 1
            and NUMBER.fullmatch(values.pop())
        ]
        return self._only(maxima[-1:], "the grade")

    def _only(self, columns: list[int], what: str) -> int:
        if len(columns) == 1:
            return columns[0]
        header = self._sheet.header
        choices = ", ".join(header.text(at) for at in columns or range(len(header.cells)))
        raise InputError(
            f"{self._sheet.path} has no one column for {what}. "
            f"Name it with --gradebook-column, from: {choices}."
        )


def _is_canvas(headings: list[str]) -> bool:
    return "student" in headings and "id" in headings


def _is_header(headings: list[str], below: list[str]) -> bool:
    if _is_canvas(headings) or {"identifier", "grade"} <= set(headings):
        return True
    is_dated = any(name.endswith(")") for name in headings)
    return len(headings) > 3 and is_dated and bool(below and PARTICIPANT.fullmatch(below[0]))
