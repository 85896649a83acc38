"""Follows docs/teaching.md by the command line, as an instructor and their students would."""

import csv
import io
import json
import os
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from tests.authoring.test_guide import BLOCK
from tests.intake.downloads import zipped
from tests.intake.test_workbooks import workbook
from tests.support.command import JUDGE
from tests.support.sets import REPOSITORY

pytestmark = pytest.mark.slow
GUIDE = BLOCK.findall((REPOSITORY / "docs/teaching.md").read_text("utf-8"))
WRITE, ASSIGNMENT, EXPORT, PRACTISE, GRADE = (text for _, text in GUIDE[:5])
RIGHT = """\
def best_trade(prices):
    own_low, gain = prices[0], 0
    for price in prices:
        if price < own_low:
            own_low = price
        elif price - own_low > gain:
            gain = price - own_low
    return gain
"""
LATE = """\
def best_trade(prices):
    own_high = gain = 0
    for price in reversed(prices):
        own_high = max(own_high, price)
        gain = max(gain, own_high - price)
    return gain
"""
WRONG = "def best_trade(prices):\n    own_gap = max(prices) - min(prices)\n    return own_gap\n"
BANNED = """\
from itertools import accumulate as own_running


def best_trade(prices):
    return max(price - low for price, low in zip(prices, own_running(prices, min)))
"""
# Student E hands in nothing.
WORK = {"A": RIGHT, "B": LATE, "C": WRONG, "D": BANNED}
OWN_WORDS = {"A": "own_low", "B": "own_high", "C": "own_gap", "D": "own_running"}
MARKS = {"A": "3.5", "B": "4", "C": "1", "D": "0"}
# B loses a tenth. C passes only the group `edges`, which is a fifth of the judge's 16 points.
TOTALS = {"A": 19.5, "B": 18, "C": 4.2, "D": 0, "E": 0}
KEYS = {letter: str(number) for number, letter in enumerate(TOTALS, 71)}


def shell(commands, folder, status=0):
    path = f"{Path(JUDGE).parent}{os.pathsep}{os.environ['PATH']}"
    options = {"cwd": folder, "env": os.environ | {"PATH": path}, "text": True, "timeout": 600}
    done = subprocess.run(["sh", "-ec", commands], capture_output=True, **options)
    assert done.returncode == status, done.stdout + done.stderr
    return " ".join(done.stdout.split())


def read_rows(path):
    return list(csv.DictReader(io.StringIO(path.read_text("utf-8-sig"))))


def write_rows(path, rows):
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(rows)


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    """The instructor's folder, once the kit is out."""
    folder = tmp_path_factory.mktemp("instructor")
    shell(WRITE, folder)
    (folder / "hw3.yaml").write_text(ASSIGNMENT)
    shell(EXPORT, folder)
    return folder


def test_a_student_tests_their_work_with_the_kit(desk, tmp_path):
    kit = shutil.copytree(desk / "hw3-kit", tmp_path / "kit")
    start, submit = PRACTISE.splitlines()
    shell(start, kit)
    file = kit / "best_trade.py"
    assert "def best_trade(prices" in file.read_text()

    file.write_text(BANNED)
    said = shell(submit, kit, status=1)
    assert "Forbidden" in said and "itertools" in said
    file.write_text(WRONG)
    said = shell(submit, kit, status=1)
    assert "Wrong answer" in said and "best_trade([" in said
    file.write_text(RIGHT)
    assert "Accepted on the public cases" in shell(submit, kit)
    own = (
        """judge run best_trade.py --set . --args '{"args": {"prices": [3, 9]}, "expected": %d}'"""
    )
    shell(own % 6, kit)
    shell(own % 7, kit, status=1)


def moodle(folder):
    """Writes its exports, and gives the name of each student's file and the column of grades."""
    header = ["Identifier", "Full name", "Email address", "Grade", "Maximum Grade"]
    rows = [[*header, "Last modified (submission)", "Last modified (grade)"]]
    for letter, key in KEYS.items():
        day = "Tuesday, 2" if letter == "B" else "Monday, 1"
        when = f"{day} March 2027, 9:26 PM" if letter in WORK else "-"
        person = f"Participant {key}", f"Student {letter}", f"{letter}@example.edu"
        rows.append([*person, "", "20.00", when, "-"])
    write_rows(folder / "gradebook.csv", rows)
    return {at: f"Student {at}_{KEYS[at]}_assignsubmission_file/" for at in WORK}, "Grade"


def brightspace(folder):
    column = "Homework 3 Points Grade <Numeric MaxPoints:20>"
    rows = [["OrgDefinedId", "Last Name", "First Name", "Email", column, "End-of-Line Indicator"]]
    rows += [[f"#00{KEYS[at]}9", at, "Student", f"{at}@example.edu", None, "#"] for at in KEYS]
    (folder / "gradebook.xlsx").write_bytes(workbook(Grades=rows))
    names = {
        at: f"{KEYS[at]}-5 - Student {at} - Mar {1 + (at == 'B')}, 2027 926 PM/" for at in WORK
    }
    return names, column


def require_only_their_own(letter, text):
    assert f"Remark for {letter}." in text
    for other in WORK.keys() - {letter}:
        assert not any(each in text for each in (f"for {other}.", OWN_WORDS[other]))
        assert f"Student {other}" not in text


@pytest.mark.parametrize("system", [moodle, brightspace])
def test_the_download_becomes_grades_and_feedback(desk, tmp_path, system):
    folder = shutil.copytree(desk, tmp_path / "desk")
    out, (names, column) = folder / "graded", system(folder)
    download = {f"{names[letter]}best_trade.py": source for letter, source in WORK.items()}
    (folder / "submissions.zip").write_bytes(zipped(download))
    grade = GRADE.replace("gradebook.csv", next(folder.glob("gradebook.*")).name)

    said = shell(grade, folder)
    assert "itertools" in said and "Students 4 waiting for you" in said
    assert [row[column] for row in read_rows(out / "upload.csv")] == ["", "", "", "", "0.00"]

    marks = read_rows(out / "hand-marks.csv")
    for row in marks:
        if (letter := row["name"][-1]) in MARKS:
            row |= {"points": MARKS[letter], "comment": f"Remark for {letter}."}
    write_rows(out / "hand-marks.csv", [marks[0].keys(), *(row.values() for row in marks)])
    shell(grade, folder)

    results = json.loads((out / "results.json").read_text("utf-8"))
    assert (results["judged_now"], results["warnings"], results["similar"]) == (0, [], [])
    assert [float(row[column]) for row in read_rows(out / "upload.csv")] == [*TOTALS.values()]
    letters = {row["email"].partition("@")[0]: row for row in read_rows(out / "mail-merge.csv")}
    assert {letter: float(row["grade"]) for letter, row in letters.items()} == TOTALS
    assert "itertools" in letters["D"]["message"] and "best_trade([" in letters["C"]["message"]
    pages = {letter: Path(letters[letter]["page"]).read_text("utf-8") for letter in WORK}
    for letter, page in pages.items():
        require_only_their_own(letter, letters[letter]["message"])
        require_only_their_own(letter, page)
        assert OWN_WORDS[letter] in page and str(results["seed"]) not in page
    if system is moodle:
        with zipfile.ZipFile(out / "moodle-feedback.zip") as archive:
            returned = {name: archive.read(name).decode() for name in archive.namelist()}
        assert returned == {f"{names[at][:-1]}_feedback.html": pages[at] for at in WORK}
