"""A gradebook that a teacher exported from Canvas, Moodle or Brightspace, filled in for upload."""

import re
from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path

from judge.classroom.intake import brightspace
from judge.classroom.intake.enrolment import Person, pair
from judge.classroom.intake.identity import Directory, listed
from judge.classroom.intake.roster import EMAIL_HEADINGS, joined_name
from judge.classroom.intake.sheets import Row, Sheet, heading
from judge.classroom.intake.worksheet import PARTICIPANT, bracketed, is_worksheet
from judge.classroom.records import StudentResult
from judge.errors import InputError

# The whole part may be in groups of three; the decimal mark has one or two digits after it.
NUMBER = re.compile(r"(\d+(?:[.,\s]\d{3})*?)(?:([.,])(\d\d?|0{4,}))?")
ASSIGNMENT_ID = re.compile(r"\s*\(\d+\)$")
CANVAS_IDS = ("id", "sis user id", "sis login id")
CANVAS_STUDENT_COLUMNS = (
    *("student", "lastname", "firstname", *CANVAS_IDS, "integration id", "root account", "section"),
)
CANVAS_TOTAL = re.compile(r".*(current|final) (score|points|grade)( \(\D.*\))?|override .*|notes")
EXEMPT = ("EX", "N/A", "EXEMPT")

NO_ONE_ROW = (
    "has no one row for {}, so those grades are not in the copy. Export it with first and last "
    "names, or give --roster each one's `OrgDefinedId` and `Brightspace ID`."
)


class Gradebook:
    """Opened before grading, so that a wrong file is found out at once."""

    def __init__(self, path: Path, title: str, column: str | None) -> None:
        wanted = (
            "Canvas's `Student` and `ID`, Moodle's `Identifier` and `Grade`, "
            "or Brightspace's `OrgDefinedId` or `Username` and a `Points Grade`"
        )
        self._sheet = sheet = Sheet(path, "gradebook", _is_header, wanted)
        self._is_canvas = _is_canvas(sheet.headings)
        self._is_brightspace = brightspace.is_export(sheet.headings)
        self._modified: int | None = None
        if self._is_brightspace:
            self._grade = self._named(column) if column else self._brightspace_column(title)
            stated = brightspace.MAXIMUM.search(sheet.header.text(self._grade))
            self._maximum = stated[1] if stated else ""
        elif self._is_canvas:
            self._grade = self._named(column) if column else self._canvas_column(title)
            possible = (
                row
                for row in sheet.rows
                if any(cell.text.casefold() == "points possible" for cell in row.cells)
            )
            self._maximum = next((row.text(self._grade) for row in possible), "")
        else:
            self._grade = self._named(column) if column else self._moodle_column()
            if (maximum := sheet.column("maximum grade")) is None:
                maximum = self._grade + 1
            self._maximum = sheet.rows[0].text(maximum) if sheet.rows else ""
            self._modified = self._moodle_date_column()

    def filled(
        self, students: list[StudentResult], out_of: float, people: Mapping[str, Person] = {}
    ) -> tuple[bytes, list[str]]:
        """The copy, and warnings. A blank grade leaves its cell as it was."""
        if self._is_brightspace:
            rows = self._brightspace_rows(people)
        else:
            rows = self._rows_by_student(Directory(each.student for each in students))
        changes: dict[Row, dict[int, str]] = {}
        remarks: dict[str, list[str]] = defaultdict(list)
        # Moodle skips a row whose date is older than the grade that it holds, and reads one
        # with no offset in the server's zone.
        now = datetime.now().astimezone().isoformat(timespec="seconds")
        dated = {} if self._modified is None else {self._modified: now}
        for student in students:
            if student.student not in rows and self._is_brightspace:
                remarks[NO_ONE_ROW].append(Person(student.name).called(student.student))
            elif student.student not in rows:
                remarks["has no row for {}."].append(student.student)
            for row in rows.get(student.student, ()):
                if student.total is None:
                    continue
                before = row.text(self._grade)
                is_new = before in ("", "-") or _value(before) == student.total
                if before.upper() in EXEMPT:
                    remark = "marks {} as excused or not assigned, which was kept."
                elif not is_new and student.missing and not student.total:
                    remark = "has a grade for {}, with no work here. It was kept."
                else:
                    changes[row] = {self._grade: self._number(student.total), **dated}
                    remark = "" if is_new else "had another grade for {}, which the copy replaces."
                if remark:
                    remarks[remark].append(student.student)
        name = self._sheet.path.name
        warnings = [f"{name} {remark.format(listed(who))}" for remark, who in remarks.items()]
        if (maximum := _value(self._maximum)) is not None and abs(maximum - out_of) > 0.005:
            warnings.append(
                f"{name} is out of {self._maximum}, but these grades are out of {out_of:g}."
            )
        for row, cells in self._ends_of_lines().items():
            changes[row] = changes.get(row, {}) | cells
        return self._sheet.with_cells(changes), warnings

    def _brightspace_rows(self, people: Mapping[str, Person]) -> dict[str, list[Row]]:
        sheet = self._sheet
        columns = [sheet.column(name) for name in (*brightspace.ID_HEADINGS, *EMAIL_HEADINGS)]
        # Folders may share a prefix. A key that is no id, as Brightspace's own, finds no row.
        keys = Directory(key for key, each in people.items() if key in each.ids)

        def person(row: Row) -> Person:
            ids = filter(None, (row.text(at).removeprefix("#") for at in columns))
            return Person(joined_name(sheet, row), tuple(keys.find(each) or each for each in ids))

        found = pair(dict(enumerate(map(person, sheet.rows))), people)
        return {student: [sheet.rows[at]] for at, student in found.items()}

    def _ends_of_lines(self) -> dict[Row, dict[int, str]]:
        """Brightspace imports no file without this last column, which people take for litter."""
        sheet = self._sheet
        if not self._is_brightspace:
            return {}
        marks = dict.fromkeys(sheet.rows, brightspace.END_MARK)
        if (column := sheet.column(heading(brightspace.END_OF_LINE))) is None:
            column = len(sheet.header.cells)
            marks[sheet.header] = brightspace.END_OF_LINE
        return {row: {column: mark} for row, mark in marks.items() if not row.text(column)}

    def _rows_by_student(self, directory: Directory) -> dict[str, list[Row]]:
        """By the one column of ids that finds the most students."""
        sheet = self._sheet
        if self._is_canvas:
            columns = [[row.text(sheet.column(name)) for row in sheet.rows] for name in CANVAS_IDS]
        else:
            texts = (row.text(sheet.column("identifier") or 0) for row in sheet.rows)
            columns = [[found[1] if found else "" for found in map(PARTICIPANT.fullmatch, texts)]]
        ids = max(columns, key=lambda column: len(directory.find_all(column)))
        students = directory.find_all(ids)
        rows = defaultdict(list)
        for written, row in zip(ids, sheet.rows, strict=True):
            if written in students:
                rows[students[written]].append(row)
        return rows

    def _number(self, points: float) -> str:
        """With the sheet's own decimal mark."""
        samples = (self._maximum, *(row.text(self._grade) for row in self._sheet.rows[:20]))
        marks = (found[2] for found in map(NUMBER.fullmatch, samples) if found and found[2])
        return f"{points:.2f}".replace(
            ".", next(marks, "," if self._sheet.delimiter == ";" else ".")
        )

    def _titled(self, title: str) -> list[int]:
        return [
            at
            for at, name in enumerate(self._sheet.headings)
            if heading(title) in (name, ASSIGNMENT_ID.sub("", name), *_item_names(name))
        ]

    def _named(self, column: str) -> int:
        return self._only(self._titled(column), f"`{column}`")

    def _canvas_column(self, title: str) -> int:
        if title and (titled := self._titled(title)):
            return self._only(titled, f"`{title}`")
        headings = self._sheet.headings
        others = [
            at
            for at, name in enumerate(headings)
            if name and name not in CANVAS_STUDENT_COLUMNS and not CANVAS_TOTAL.fullmatch(name)
        ]
        assignments = [at for at in others if ASSIGNMENT_ID.search(headings[at])] or others
        students = [row for row in self._sheet.rows if row.text(self._sheet.column("id"))]
        return self._untitled(assignments, students, title)

    def _brightspace_column(self, title: str) -> int:
        items = [at for at, name in enumerate(self._sheet.headings) if _item_names(name)]
        if not items:
            raise InputError(
                f"{self._sheet.path} has no `Points Grade` column. "
                "Export it again, with Points grade and this assignment's item ticked."
            )
        if titled := [at for at in self._titled(title) if title and at in items]:
            return self._only(titled, f"`{title}`")
        return self._untitled(items, self._sheet.rows, title)

    def _untitled(self, assignments: list[int], students: list[Row], title: str) -> int:
        """The only one, unless it seems to be another assignment's."""
        column = self._only(assignments, "this assignment")
        if title and any(_value(row.text(column)) is not None for row in students):
            raise InputError(
                f"{self._sheet.path} has no column for `{title}`, and "
                f"`{self._sheet.header.text(column)}` already holds grades. "
                "Export it again, or name that column with --gradebook-column."
            )
        return column

    def _moodle_column(self) -> int:
        sheet = self._sheet
        if (english := sheet.column("grade")) is not None:
            return english
        # In any language, the grade stands just before the maximum, which is the same in each row.
        maxima = [
            at - 1
            for at in range(2, bracketed(sheet.headings)[-1])
            if len(values := {row.text(at) for row in sheet.rows}) == 1
            and _value(values.pop()) is not None
        ]
        return self._only(maxima[-1:], "the grade")

    def _moodle_date_column(self) -> int:
        sheet = self._sheet
        dated = [at for at in bracketed(sheet.headings) if at != self._grade]
        of_grade = [at for at in dated if sheet.headings[self._grade] in sheet.headings[at]]
        # Some languages word the grade differently there, but its date is still the last.
        if columns := of_grade or (dated if sheet.column("grade") is None else []):
            return columns[-1]
        raise InputError(f"{sheet.path} has no `Last modified (grade)` column. Download it again.")

    def _only(self, columns: list[int], what: str) -> int:
        if len(columns) == 1:
            return columns[0]
        header = self._sheet.header
        choices = ", ".join(header.text(at) for at in columns or range(len(header.cells)))
        raise InputError(
            f"{self._sheet.path} has no one column for {what}. "
            f"Name it with --gradebook-column, from: {choices}."
        )


def _value(text: str) -> float | None:
    found = NUMBER.fullmatch(text)
    return float(re.sub(r"\D", "", found[1]) + f".{found[3] or 0}") if found else None


def _item_names(name: str) -> list[str]:
    """Of a Brightspace column of points: the item's name, and the heading without its details."""
    found = brightspace.POINTS_HEADING.fullmatch(name)
    return [found[1], f"{found[1]} points grade"] if found else []


def _is_canvas(headings: list[str]) -> bool:
    return "id" in headings and ("student" in headings or "lastname" in headings)


def _is_header(headings: list[str], below: list[str]) -> bool:
    return _is_canvas(headings) or brightspace.is_export(headings) or is_worksheet(headings, below)
