"""A workbook gives what its CSV would."""

import io
import subprocess
import sys
import zipfile
from datetime import UTC, date, datetime

import openpyxl
import pytest

from judge import InputError
from judge.classroom.exports.gradebook import Gradebook
from judge.classroom.intake.identity import Directory
from judge.classroom.intake.roster import read_roster
from judge.classroom.intake.sheets import Sheet
from tests.intake.downloads import zipped
from tests.intake.test_gradebook import GRADED

CLASS = [["ID", "Name"], [11, "A"], [12, "B"]]


def workbook(*, hidden=(), edits=(), **tabs):
    """A cell may be a value and its format. `edits` are replacements in the sheets' XML."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        tab.sheet_state = "hidden" if name in hidden else "visible"
        for y, row in enumerate(rows, 1):
            for x, value in enumerate(row, 1):
                cell = tab.cell(y, x)
                if isinstance(value, tuple):
                    value, cell.number_format = value
                cell.value = value
    book.save(file := io.BytesIO())
    with zipfile.ZipFile(file) as archive:
        files = {name: archive.read(name).decode() for name in archive.namelist()}
    for old, new in edits:
        assert old in files["xl/worksheets/sheet1.xml"]
        files["xl/worksheets/sheet1.xml"] = files["xl/worksheets/sheet1.xml"].replace(old, new)
    return zipped(files)


@pytest.fixture
def roster(new_path):
    known = Directory(["11", "12"]).find
    return lambda data, name="roster.xlsx": read_roster(new_path(name, data), UTC, known)


def test_a_roster_is_read_as_its_csv_is(roster):
    rows = [
        ["Algorithms, spring"],
        [],
        [None, "Student ID", "Name", "Submitted", "Late"],
        [None, 11.0, 'É, "Student"; A', datetime(2027, 3, 1, 9, 4, 59, 999000), False],
        [],
        [None, (12, "00000"), "B\nB", date(2027, 3, 2), 1.5, None, "a note under no heading"],
        [None, 123456789012, " C ", None, True],
    ]
    text = (
        'Student ID,Name,Submitted,Late\n11,"É, ""Student""; A",2027-03-01 09:05,no\n'
        '00012,"B\nB",2027-03-02,2\n123456789012,C,,yes\n'
    )
    assert roster(workbook(Class=rows)) == roster(text, "roster.csv")


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0.1 + 0.2, "0.3"),
        ((0.07, "0%"), "7%"),
        ((7.5, "0"), "7.5"),
        ((1234567, "#,##0"), "1234567"),
        ((datetime(2027, 3, 1), "d/m/yy"), "2027-03-01"),
        ((datetime(2027, 3, 1), "d/m/yy h:mm"), "2027-03-01 00:00:00"),
        ((datetime(2027, 3, 1, 9, 5), "d/m/yy"), "2027-03-01 09:05:00"),
        ("#REF!", "#REF!"),
        ("a_x000D_\nb", "a\r\nb"),
    ],
)
def test_a_cell_keeps_its_meaning(new_path, value, text):
    path = new_path("a.xlsx", workbook(A=[["id"], [value]]))
    assert Sheet(path, "roster", lambda *_: True, "").rows[0].text(0) == text


def test_a_formula_gives_its_saved_value(roster):
    rows = [["ID", "Late"], ["=10+1", '=""']]
    saved = [("<f>10+1</f><v", "<f>10+1</f><v>11</v><x"), ('r="B2"', 'r="B2" t="str"')]
    assert roster(workbook(Class=rows, edits=saved)) == roster("ID\n11", "roster.csv")
    with pytest.raises(InputError, match=r"no value for the formula in Class!A2\. Open it"):
        roster(workbook(Class=rows))


def test_a_wrongly_stated_size_drops_nobody(roster):
    assert len(roster(workbook(Class=CLASS, edits=[('ref="A1:B3"', 'ref="A1"')]))) == 2


def test_the_one_sheet_that_fits_is_read(roster):
    tabs = {"Notes": [["Read me"], ["=1"]], "Old": CLASS[:2], "Blank": CLASS[:1], "Class": CLASS}
    assert [each.id for each in roster(workbook(**tabs, hidden=["Old"]))] == ["11", "12"]
    with pytest.raises(InputError, match=r"several sheets that could be the roster: Old, Class\."):
        roster(workbook(**tabs))


def test_a_fault_names_the_spreadsheets_row(roster):
    rows = [["ID", "Name"], [11, "A\nA"], [], [12345678901234500000, "B"]]
    with pytest.raises(InputError, match=r"line 4: A spreadsheet rounded this id"):
        roster(workbook(Class=rows))


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: workbook(Class=CLASS)[:-200], "is damaged"),
        (lambda: workbook(Class=CLASS, edits=[("</sheetData>", "")]), "is damaged"),
        (lambda: zipped({"content.xml": ""}), "not an .xlsx workbook"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), r"an old \.xls file, or has a password"),
        (lambda: workbook(Class=[]), "no header row"),
    ],
)
def test_an_unusable_file_is_named(roster, make, message):
    with pytest.raises(InputError, match=rf"roster\.xlsx .*{message}"):
        roster(make())


def test_the_content_counts_and_not_the_suffix(roster):
    assert roster(workbook(Class=CLASS), "roster.csv") == roster("ID\tName\n11\tA\n12\tB", "a.xls")


def test_a_gradebook_is_filled_as_csv(new_path):
    rows = [["Student", "ID", "HW (5)"], ["Points Possible", None, 100], ["É, A", 11], ["B", 12]]
    copy, warnings = Gradebook(new_path("a.xlsx", workbook(A=rows)), "HW", None).filled(GRADED, 100)
    lines = ["Student,ID,HW (5)", "Points Possible,,100", '"É, A",11,87.50', "B,12,0.00"]
    assert (copy.decode().splitlines(), warnings) == (lines, [])


def test_the_library_is_imported_only_for_a_workbook():
    code = "import sys, judge.classroom.intake.sheets; sys.exit('openpyxl' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
