"""One roster, gradebook and assignment, saved in seeded mixes of the ways that people save them."""

import csv
import io
import os
import random
from datetime import UTC, datetime

import pytest

from judge.classroom.exports.gradebook import Gradebook
from judge.classroom.intake.assignment import load_assignment
from judge.classroom.intake.identity import Directory
from judge.classroom.intake.roster import read_roster
from judge.storage.cache import Cache
from tests.intake.test_gradebook import GRADED

ROUNDS = int(os.environ.get("JUDGE_TEST_SAVES") or 60)
# Each program's encoding, delimiter, line end, and way to write a time.
PROGRAMS = {
    "Excel": ("cp1252", ",", "\r\n", "{0.month}/{0.day}/{0:%Y} {0.hour}:{0:%M}"),
    "Excel, UTF-8": ("utf-8-sig", ",", "\r\n", "{0:%d/%m/%Y %H:%M}"),
    "Excel, German": ("cp1252", ";", "\r\n", "{0:%d.%m.%Y %H:%M}"),
    "Excel, Dutch": ("utf-8-sig", ";", "\r\n", "{0.day}-{0.month}-{0:%Y %H:%M}"),
    "Excel, Unicode text": ("utf-16", "\t", "\r\n", "{0:%d-%b-%y %H:%M}"),
    "Excel for Mac": ("utf-8-sig", ",", "\r", "{0.month}/{0.day}/{0:%y %H:%M}"),
    "Numbers": ("utf-8", ",", "\r\n", "{0.month}/{0.day}/{0:%y}, {0:%I:%M}\u202f{0:%p}"),
    "Numbers, British": ("utf-8", ",", "\r\n", "{0.day} {0:%b %Y} at {0:%H:%M}"),
    "LibreOffice": ("utf-8", ",", "\n", "{0:%m/%d/%y %I:%M %p}"),
    "LibreOffice, German": ("utf-8", ";", "\n", "{0:%d.%m.%y %H:%M}"),
    "Google Sheets": ("utf-8", ",", "\r\n", "{0.month}/{0.day}/{0:%Y %H:%M:%S}"),
    "Google Forms": ("utf-8", ",", "\n", "{0:%Y/%m/%d %I:%M:%S %p} GMT+0"),
}
EARLY, LATE = datetime(2027, 3, 1, 9, 5, tzinfo=UTC), datetime(2027, 3, 14, 14, 30, tzinfo=UTC)
NAME = 'É, "Student"; A'
ROSTERS = [
    [["ID", "Name", "Submitted"], [11, NAME, EARLY], [12, "B", LATE], [13, "C", ""]],
    [
        ["Identifier", "Full name", "Status", "Grade", "Last modified (submission)"],
        ["Participant 11", NAME, "Submitted for grading", "", EARLY],
        ["Participant 12", "B", "Submitted for grading - 12 days 14 hours late", 1.5, LATE],
        ["Participant 13", "C", "No submission", "", "-"],
    ],
    [
        ["Student", "ID", "Submission time", "Homework 3 (502)"],
        ["", "", "", "Manual Posting"],
        ["    Points Possible", "", "", 100.0],
        *([NAME, 11, EARLY, ""], ["B", 12, LATE, ""], ["C", 13, "", ""]),
    ],
]
GRADEBOOKS = [
    [
        ["Student", "ID", "Section", "Homework 2 (501)", "Homework 3 (502)"],
        ["    Points Possible", "", "", 10.0, 50.0],
        *([NAME, 11, "S", 9.5, "<A>"], ["B", 12, "S", "EX", "<B>"]),
    ],
    [
        ["Identifier", "Full name", "Grade", "Maximum Grade", "Last modified (grade)"],
        *(["Participant 11", NAME, "<A>", 50.0, "-"], ["Participant 12", "B", "<B>", 50.0, "-"]),
    ],
]
ASSIGNMENT = """\
format: 1
title: Devoir d'été
problems:
  - id: total
    points: 7.5
    file: mine.py
zone: UTC
dates: {order}
due: {due}
feedback: {feedback}
{rest}"""


def saved(table, rng):
    """The bytes, and how to read them back."""
    encoding, delimiter, line_end, time = rng.choice(list(PROGRAMS.values()))
    number, case = rng.choice(["{:g}", "{:.2f}"]), rng.choice([str, str.upper, str.lower])

    def text(cell):
        if isinstance(cell, float):
            return number.format(cell).replace(".", "," if delimiter == ";" else ".")
        return time.format(cell) if isinstance(cell, datetime) else cell

    order, spare = rng.sample(range(len(table[0])), len(table[0])), [""] * rng.choice([0, 2])
    rows = [[text(row[at]) for at in order] + spare for row in [[*map(case, table[0])], *table[1:]]]
    blank = [""] * len(rows[0])
    above = rng.choice([[], [["Table 1"]], [["Algorithms, spring", *blank[1:]], blank]])
    file, quoting = io.StringIO(), rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    writer = csv.writer(file, delimiter=delimiter, lineterminator=line_end, quoting=quoting)
    writer.writerows([*above, *rows, *[blank] * rng.choice([0, 3])])

    def read(data):
        return list(csv.reader(io.StringIO(data.decode(encoding), newline=""), delimiter=delimiter))

    return file.getvalue().removesuffix(rng.choice(["", line_end])).encode(encoding), read


def test_rosters(tmp_path):
    rng, path, known = random.Random(0), tmp_path / "roster.csv", Directory(["11", "12"]).find
    for _ in range(ROUNDS):
        path.write_bytes(data := saved(rng.choice(ROSTERS), rng)[0])
        members = [each[:3] for each in read_roster(path, UTC, known, due=EARLY)]
        assert members == [("11", NAME, EARLY), ("12", "B", LATE), ("13", "C", None)], data


def test_gradebooks(tmp_path):
    rng, path = random.Random(0), tmp_path / "book.csv"
    for _ in range(ROUNDS):
        table, state = rng.choice(GRADEBOOKS), rng.getstate()
        marked, read = saved(table, rng)
        rng.setstate(state)
        empty = [["" if cell in ("<A>", "<B>") else cell for cell in row] for row in table]
        path.write_bytes(saved(empty, rng)[0])

        copy, warnings = Gradebook(path, "Homework 3", None).filled(GRADED, 100)

        changes = {
            before: after.replace(",", ".")
            for rows in zip(read(marked), read(copy), strict=True)
            for before, after in zip(*rows, strict=True)
            if before not in (after, "-")
        }
        assert changes == {"<A>": "87.50", "<B>": "0.00"}, marked
        assert ["is out of 50" in each for each in warnings] == [True], marked


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_assignments(tmp_path, problem_set, encoding):
    rng, path, cache = random.Random(encoding), tmp_path / "hw.yaml", Cache()
    dues = {"day-first": "1/3/2027 9:05", "Month-First": "'3/1/2027 9:05 am'"}
    for _ in range(ROUNDS // 4):
        order = rng.choice(list(dues))
        text = rng.choice(["", "---\n", "# Week 3\n\n"]) + ASSIGNMENT.format(
            order=order,
            due=rng.choice([dues[order], "2027-03-01T09:05:00Z", "1 March 2027 09:05  # Monday"]),
            feedback=rng.choice(["score", "Score", '"SCORE"']),
            rest=rng.choice(["", "extensions:\noverrides:\n  # none yet\n", "overrides: []\n..."]),
        )
        text = text.replace("\n  ", rng.choice(["\n", "\n  ", "\n    "]))
        text = text.replace("\n", rng.choice(["\n", "\r\n", "\r", " \n"]))
        path.write_bytes(text.encode(encoding))
        read = load_assignment(path, (), problem_set, cache)
        assert (read.title, read.due, read.feedback) == ("Devoir d'été", EARLY, "score"), text
        assert (read.points, read.files) == ({"total": 7.5}, {"total": "mine.py"}), text
