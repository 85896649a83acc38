"""An .xlsx workbook's sheets, each as the CSV that a spreadsheet would save."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import Any, NamedTuple

import openpyxl
from openpyxl.styles.numbers import is_datetime
from openpyxl.utils.escape import unescape

from judge.errors import InputError
from judge.storage.files import describe_size

MAX_UNPACKED_BYTES = 256 << 20
# All that a spreadsheet keeps of a number, so a longer id shows as rounded.
DIGITS = 15


class Tab(NamedTuple):
    name: str
    text: str
    # The first formula whose value the file does not hold, as when a script wrote it.
    uncalculated: str | None


def read_tabs(path: Path, data: bytes) -> list[Tab]:
    """Those that are not hidden."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            size = sum(member.file_size for member in archive.infolist())
        if size <= MAX_UNPACKED_BYTES:
            # openpyxl warns of styles and extensions that it would not write back.
            with warnings.catch_warnings(action="ignore"):
                pairs = zip(_sheets(data, True), _sheets(data, False), strict=True)
                return [_tab(values, formulas) for values, formulas in pairs]
    # openpyxl has no error of its own for damage.
    except Exception:
        raise InputError(
            f"{path} is damaged, or is not an .xlsx workbook. Save it again, as .xlsx or CSV."
        ) from None
    raise InputError(
        f"{path} unpacks to over {describe_size(MAX_UNPACKED_BYTES)}. Save its one sheet as CSV."
    )


def _sheets(data: bytes, as_values: bool) -> Iterator[Any]:
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=as_values)
    sheets: list[Any] = book.worksheets
    for sheet in sheets:
        if sheet.sheet_state == "visible":
            # Some programs state too small a size, and the rest would be dropped.
            sheet.reset_dimensions()
            yield sheet


def _tab(values: Any, formulas: Any) -> Tab:
    rows, uncalculated = [], None
    for cells, written in zip(values.iter_rows(), formulas.iter_rows(), strict=True):
        texts = [_text(cell) for cell in cells]
        while texts and not texts[-1]:
            texts.pop()
        rows.append(texts)
        for cell, formula in zip(cells, written, strict=True):
            # A formula that gave "" is stored as text.
            if formula.data_type == "f" and cell.value is None and cell.data_type == "n":
                uncalculated = uncalculated or formula.coordinate
    while rows and not rows[-1]:
        rows.pop()
    width, file = max(map(len, rows), default=0), io.StringIO()
    csv.writer(file).writerows(row and row + [""] * (width - len(row)) for row in rows)
    return Tab(values.title, file.getvalue(), uncalculated)


def _text(cell: Any) -> str:
    match cell.value:
        case None:
            return ""
        case bool(ticked):
            return str(ticked).upper()
        case int(number) | float(number):
            return _number(number, cell.number_format)
        case datetime() as moment:
            # Days are stored as fractions, so 9:05 may come back a little short of it.
            moment = (moment + timedelta(seconds=0.5)).replace(microsecond=0)
            is_date = moment.time() == time.min and is_datetime(cell.number_format) == "date"
            return str(moment.date() if is_date else moment)
        case other:
            return unescape(str(other))


def _number(number: float, style: str) -> str:
    if style.endswith("%") and not style.endswith("\\%"):
        return f"{number * 100:.{DIGITS}g}%"
    text = f"{number:.{DIGITS}g}"
    # The way to show an id's leading zeros.
    return text.zfill(len(style)) if re.fullmatch("0+", style) and text.isdigit() else text
