"""CSV or .xlsx as spreadsheets save it, read so that single cells can be changed and no others."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from judge.errors import InputError, LocatedError
from judge.storage.encoding import detect_encoding
from judge.storage.files import read_limited
from judge.submission.file_kinds import foreign_kind

MAX_SHEET_BYTES = 32 << 20
DELIMITERS = ",;\t|"
MAX_TITLE_ROWS = 20
BOM = "\ufeff"
ZIP_SIGNATURE, COMPOUND_SIGNATURE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
IsHeader = Callable[[list[str], list[str]], bool]


class Cell(NamedTuple):
    text: str
    start: int
    end: int
    # A quote that was left open has taken in the rows up to the next one.
    runs_on: bool


class Row(NamedTuple):
    line: int
    cells: tuple[Cell, ...]

    def text(self, column: int | None) -> str:
        return self.cells[column].text if column is not None and column < len(self.cells) else ""


class _Table(NamedTuple):
    text: str
    delimiter: str
    header: Row
    rows: list[Row]


class Sheet:
    """The csv module cannot say where a cell lies, nor give back its quoting."""

    def __init__(self, path: Path, kind: str, is_header: IsHeader, wanted: str) -> None:
        """`is_header` gets a row's headings, and the texts of the row below it."""
        self.path = path
        data = read_limited(path, MAX_SHEET_BYTES, kind)
        self.is_workbook = data.startswith(ZIP_SIGNATURE)
        if self.is_workbook:
            self._encoding, self._errors = "utf_8", "replace"
            table = _workbook_table(path, kind, data, is_header)
        else:
            self._encoding, self._errors = _exact_encoding(data)
            table = _table(self._decoded(data, kind), DELIMITERS, is_header)
        if not table:
            raise InputError(
                f"{path} has no header row with {wanted}. Check that it is the {kind}."
            )
        self._text, self.delimiter, self.header, self.rows = table
        self.headings = [heading(cell.text) for cell in self.header.cells]
        for row in self.rows:
            self._require_aligned(row)

    def column(self, *names: str) -> int | None:
        return next((self.headings.index(name) for name in names if name in self.headings), None)

    def encoding_warning(self, texts: Iterable[str]) -> str | None:
        """An older encoding is only a guess, which matters if any of these is not ASCII."""
        accented = next((each for each in texts if not each.isascii()), None)
        if not accented or self._encoding.startswith("utf"):
            return None
        return (
            f"{self.path.name} is not in UTF-8, so it was read as Windows-1252. "
            f"If {accented} is misspelt, save it as CSV UTF-8."
        )

    def with_cells(self, changes: Mapping[Row, Mapping[int, str]]) -> bytes:
        """Always CSV. `changes` holds new texts by row and column. A short row is lengthened."""
        pieces, position = [], 0
        for row in sorted(changes):
            width = len(row.cells)
            for column, text in sorted(changes[row].items()):
                if column < len(row.cells):
                    _, start, end, _ = row.cells[column]
                    padding = ""
                else:
                    start = end = row.cells[-1].end
                    padding, width = self.delimiter * (column + 1 - width), column + 1
                quoted = self._text.startswith('"', start, end) or self.delimiter in text
                pieces += [self._text[position:start], padding, f'"{text}"' if quoted else text]
                position = end
        return "".join([*pieces, self._text[position:]]).encode(self._encoding, self._errors)

    def further_rows(self, rows: Iterable[Mapping[int, str]]) -> bytes:
        """What to append to a CSV file. Each row holds its texts by column."""
        ending = re.search(r"\r\n|\r|\n", self._text[self.header.cells[-1].end :])
        text, line_end = io.StringIO(), ending[0] if ending else "\r\n"
        text.write("" if self._text.endswith(("\r", "\n")) else line_end)
        csv.writer(text, delimiter=self.delimiter, lineterminator=line_end).writerows(
            [row.get(at, "") for at in range(len(self.header.cells))] for row in rows
        )
        return text.getvalue().encode(self._encoding, self._errors)

    def _decoded(self, data: bytes, kind: str) -> str:
        if data.startswith(COMPOUND_SIGNATURE):
            raise InputError(
                f"{self.path} is an old .xls file, or has a password. "
                f"Save the {kind} as .xlsx or CSV, with no password."
            )
        try:
            text = data.decode(self._encoding, self._errors)
        except UnicodeDecodeError:
            text = "\0"
        if foreign_kind(data, text):
            raise InputError(f"{self.path} is not a CSV file. Save the {kind} as CSV or .xlsx.")
        return text

    def _require_aligned(self, row: Row) -> None:
        """Otherwise a cell would be read, or filled, under the wrong heading."""
        if any(cell.runs_on for cell in row.cells):
            raise LocatedError(
                self.path, row.line, "A quote in this row is never closed. Close it."
            )
        if any(cell.text for cell in row.cells[len(self.header.cells) :]):
            raise LocatedError(
                self.path,
                row.line,
                "This row has more cells than the header. "
                f"Put quotes around any text that holds {self.delimiter!r}.",
            )


def heading(text: str) -> str:
    return " ".join(re.sub(r"[_\-:*]", " ", unicodedata.normalize("NFKC", text)).casefold().split())


def _exact_encoding(data: bytes) -> tuple[str, str]:
    """One that gives back the same bytes, its mark included."""
    encoding = detect_encoding(data)
    if encoding in ("utf_16", "utf_32"):
        encoding += "_le" if data.startswith(codecs.BOM_LE) else "_be"
    if encoding.endswith(("_le", "_be")):
        return encoding, "surrogatepass"
    return encoding.removesuffix("_sig"), "surrogateescape"


def _workbook_table(path: Path, kind: str, data: bytes, is_header: IsHeader) -> _Table | None:
    from judge.classroom.intake.workbooks import read_tabs

    tables = {
        tab: table
        for tab in read_tabs(path, data)
        if (table := _table(tab.text, ",", is_header, by_row=True))
    }
    tabs = [tab for tab in tables if tables[tab].rows] or [*tables][:1]
    if len({tab.text for tab in tabs}) > 1:
        raise InputError(
            f"{path} has several sheets that could be the {kind}: "
            f"{', '.join(tab.name for tab in tabs)}. Hide all but one, or put their rows together."
        )
    if tabs and tabs[0].uncalculated:
        raise InputError(
            f"{path} holds no value for the formula in {tabs[0].name}!{tabs[0].uncalculated}. "
            "Open it in a spreadsheet, and save it again."
        )
    return tables[tabs[0]] if tabs else None


def _table(text: str, delimiters: str, is_header: IsHeader, by_row: bool = False) -> _Table | None:
    """With the delimiter that gives the widest header."""
    found = []
    for delimiter in delimiters:
        rows = _rows(text, delimiter, by_row)
        for position, row in enumerate(rows[:MAX_TITLE_ROWS]):
            below = [cell.text for each in rows[position + 1 :][:1] for cell in each.cells]
            if is_header([heading(cell.text) for cell in row.cells], below):
                found.append(_Table(text, delimiter, row, rows[position + 1 :]))
                break
    return max(found, key=lambda each: len(each.header.cells), default=None)


def _rows(text: str, delimiter: str, by_row: bool) -> list[Row]:
    """Those that hold anything, numbered by line, or `by_row` as a spreadsheet does."""
    plain = rf"[^{delimiter}\r\n]*+"
    cell = re.compile(rf'(?: *+"((?:[^"]++|"")*+)")?({plain})([{delimiter}]|\r*\n|\r|\Z)')
    rows: list[Row] = []
    cells: list[Cell] = []
    line = first_line = 1
    position = int(text.startswith(BOM))
    while position < len(text) or cells:
        found = cell.match(text, position)
        assert found
        value = (found[1] or "").replace('""', '"') + found[2]
        breaks = len(re.findall(r"\r*\n|\r", value))
        runs_on = bool(breaks and found[2].strip())
        cells.append(Cell(_as_shown(value), position, found.start(3), runs_on))
        line += 0 if by_row else breaks
        position = found.end()
        if found[3] != delimiter:
            rows += [Row(first_line, tuple(cells))] if any(each.text for each in cells) else []
            line = first_line = line + 1
            cells = []
    return rows


def _as_shown(value: str) -> str:
    """Without the padding, and the tricks, by which people keep leading zeros."""
    value = re.sub("[\ud800-\udfff]", "\ufffd", value).replace("\u200b", "").strip()
    kept = re.fullmatch(r"=\"(.*)\"|'(\d+)", value)
    return unicodedata.normalize("NFC", (kept[1] or kept[2] or "") if kept else value)
