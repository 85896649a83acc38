"""The sheet in which the instructor gives points and comments. Nothing here rewrites a row."""

import csv
import io
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from judge.classroom.intake.formulas import as_text
from judge.classroom.intake.roster import NOT_GIVEN
from judge.classroom.intake.sheets import BOM, Row, Sheet, heading
from judge.errors import InputError, LocatedError

STEM = "hand-marks"
CSV_FILE, WORKBOOK_FILE, ROWS_TO_ADD_FILE = f"{STEM}.csv", f"{STEM}.xlsx", f"{STEM}-to-add.csv"
# The comment is last, so that a comma typed into it in an editor is an error and not a loss.
COLUMNS = ("student", "name", "problem", "checked", "points", "comment")
SPELLINGS = {"comments": "comment", "point": "points"}
NUMBER = re.compile(r"([-+]?) ?(\d{1,9}(?:[.,]\d*)?|[.,]\d+)(e[-+]0\d)?(?: ?(?:points?|pts?))?")
GROUPED = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
# In any language, and in capitals: `#2 is right!` is a comment.
SPREADSHEET_ERROR = re.compile(r"#(?!.*[a-z])[\w/¡¿ ]{2,12}[?!]|#N/A|Err:\d{3}")
# A comment keeps other unseen characters, which French, Persian and emoji need.
CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
SUMMARY = re.compile(r"(?i)totals?|sum|mean|average|")
# What a spreadsheet gives back as it was: not 007, 1E5, MAR1, TRUE or a number of twelve digits.
SURVIVES = re.compile(
    r"(?i)[1-9][0-9]{0,10}|(?!(true|false|[^\W\d]{3,9}[-/. ]\d{1,4}"
    r"|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\d{1,4})$)[^\W\d].*"
)


class Mark(NamedTuple):
    points: float | None = None
    comment: str = ""
    # Any new text here says that the mark holds for the work as it now is.
    checked: str = ""

    @property
    def is_given(self) -> bool:
        return self.points is not None or bool(self.comment)


class Entry(NamedTuple):
    """A row, as it is written."""

    student: str
    name: str
    problem: str
    mark: Mark
    line: int = 0


class MarksSheet:
    def __init__(self, path: Path, largest: float) -> None:
        """`largest` is the most that a problem is worth."""
        self.path, self._largest = path, largest
        self._state = _state(path)
        wanted = "`student`, `points` and `comment`"
        self._sheet = sheet = Sheet(path, "sheet of marks", _is_header, wanted)
        names = [SPELLINGS.get(each, each) for each in sheet.headings]
        for name in COLUMNS:
            if names.count(name) > 1:
                cause = f"Two columns are headed `{name}`. Rename one."
                raise LocatedError(path, sheet.header.line, cause)
        self._columns = {name: names.index(name) for name in COLUMNS if name in names}
        self.entries = [self._entry(row) for row in sheet.rows if self._is_a_student(row)]

    @property
    def marks(self) -> set[tuple[str, str, float | None, str]]:
        given = (each for each in self.entries if each.mark.is_given)
        return {(each.student.lstrip("'0"), each.problem, *each.mark[:2]) for each in given}

    @property
    def is_open(self) -> bool:
        """By the lock file that Excel or LibreOffice puts beside it."""
        locks = (f"~${self.path.name}", f".~lock.{self.path.name}#")
        return any(os.path.lexists(self.path.with_name(each)) for each in locks)

    @property
    def encoding_warning(self) -> str | None:
        words = (word for each in self.entries for word in each.mark.comment.split())
        return self._sheet.encoding_warning(words)

    def append(self, entries: Iterable[Entry]) -> bool:
        """Says whether it could. The bytes that are there stay, whatever happens."""
        if self._sheet.is_workbook or self.is_open or "problem" not in self._columns:
            return False
        rows = (dict(zip(COLUMNS, _cells(each), strict=True)) for each in entries)
        try:
            data = self._sheet.further_rows(
                {at: row[name] for name, at in self._columns.items()} for row in rows
            )
            if _state(self.path) != self._state:
                return False
            _append(self.path, data)
        except (OSError, UnicodeEncodeError):
            return False
        return True

    def _text(self, row: Row, name: str) -> str:
        return row.text(self._columns.get(name))

    def _is_a_student(self, row: Row) -> bool:
        """Not a repeated header, or a row of totals."""
        student, *others = (self._text(row, name) for name in ("student", "problem", "comment"))
        is_header = heading(self._text(row, "points")) == "points" and heading(student) == "student"
        return not is_header and (any(others) or not SUMMARY.fullmatch(student))

    def _entry(self, row: Row) -> Entry:
        student, name, problem, checked, points, comment = (self._text(row, n) for n in COLUMNS)
        try:
            if comment.isdigit() and len(row.cells) > len(self._sheet.header.cells):
                raise ValueError(
                    f'A comma splits the points. Write "{points},{comment}" in quotes.'
                )
            if SPREADSHEET_ERROR.fullmatch(comment):
                raise ValueError(
                    f"The spreadsheet took the comment for a formula, and saved {comment}. "
                    "Type it again, with ' before it."
                )
            comment = CONTROLS.sub("", re.sub(r"\r*\n|\r", "\n", comment))
            comment = re.sub(r"\A'(?=[-+=@])", "", comment)
            mark = Mark(self._points(points), comment, checked)
        except ValueError as error:
            raise LocatedError(self.path, row.line, f"In the row of {student}: {error}") from None
        return Entry(student, name, problem, mark, row.line)

    def _points(self, text: str) -> float | None:
        if text.casefold() in NOT_GIVEN:
            return None
        plain = re.sub("[\u2212\u2013]", "-", unicodedata.normalize("NFKC", text)).casefold()
        if not (found := NUMBER.fullmatch(plain.removeprefix("'"))):
            raise ValueError(
                f"`{text}` is not a number of points. Write one like 8, 7.5 or -2, "
                "and put any words under `comment`."
            )
        if self._largest >= 1000 and GROUPED.fullmatch(found[2]):
            raise ValueError(f"`{text}` could be thousands or a fraction. Write it another way.")
        return float(found[1] + found[2].replace(",", ".") + (found[3] or ""))


def find_sheet(out: Path, largest: float) -> MarksSheet | None:
    """Save As leaves the CSV behind, so a workbook counts if it has all of the CSV's marks."""
    paths = [out / name for name in (CSV_FILE, WORKBOOK_FILE) if os.path.lexists(out / name)]
    sheets = [MarksSheet(path, largest) for path in paths]
    if sheets and not sheets[0].marks <= sheets[-1].marks:
        raise InputError(
            f"{paths[0]} has marks that {WORKBOOK_FILE} lacks, or gives differently. "
            "Put them all in one, and move the other out of the folder."
        )
    return sheets[-1] if sheets else None


def unread_sheets(out: Path) -> Iterator[str]:
    """Saved under a name, or in a format, that would hide their marks."""
    read = [out / name for name in (CSV_FILE, WORKBOOK_FILE) if (out / name).exists()]
    for path in sorted(out.glob("*")):
        name = path.name.casefold()
        is_a_sheet = STEM in name and not name.startswith((".", "~", Path(ROWS_TO_ADD_FILE).stem))
        # Whether case tells names apart depends on the file system.
        if is_a_sheet and path.exists() and not any(map(path.samefile, read)):
            yield path.name


def new_sheet(entries: Iterable[Entry]) -> bytes:
    """Excel knows UTF-8 only by its mark."""
    text = io.StringIO()
    csv.writer(text).writerows([COLUMNS, *map(_cells, entries)])
    return (BOM + text.getvalue()).encode()


def as_id(key: str) -> str:
    """With an apostrophe, if a spreadsheet would otherwise change it."""
    return as_text(key if SURVIVES.fullmatch(key) else f"'{key}")


def _cells(entry: Entry) -> tuple[str, ...]:
    points, comment, checked = entry.mark
    who = as_id(entry.student), as_text(entry.name), as_id(entry.problem)
    number = "" if points is None else f"{points:.15g}"
    return *who, as_text(checked), number, re.sub(r"\A(?=[-+=@])", "'", comment)


def _is_header(headings: list[str], below: list[str]) -> bool:
    return {"student", "points", "comment"} <= {SPELLINGS.get(each, each) for each in headings}


def _state(path: Path) -> tuple[int, int] | None:
    """It changes when the file is saved."""
    return (path.stat().st_mtime_ns, path.stat().st_size) if path.exists() else None


def _append(path: Path, data: bytes) -> None:
    with path.open("ab", buffering=0) as file:
        size = file.tell()
        if file.write(data) != len(data):
            file.truncate(size)
            raise OSError("The disk is full")
