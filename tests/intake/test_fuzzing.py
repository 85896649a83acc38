"""Whatever is in a file, only InputError escapes its reader."""

import random
import zipfile
from collections import Counter
from datetime import UTC

import pytest

from judge import InputError
from judge.classroom.exports.gradebook import Gradebook
from judge.classroom.intake.assignment import load_assignment
from judge.classroom.intake.download import take_in
from judge.classroom.intake.roster import read_roster
from judge.storage.cache import Cache
from tests.intake.downloads import HELPER, LARGEST, TOTAL, all_fates, zipped
from tests.intake.test_gradebook import CANVAS, GERMAN, GRADED, MOODLE, with_grades

ROUNDS = 150
PIECES = (
    *(b"\0", b"\xff\xff\xff\xff", b"\xff\xfe", b"\xef\xbb\xbf", b"PK\1\2", b"PK\6\6", b"../", b"/"),
    *(b'"', b",", b";", b"\t", b"\r", b"\n", b": ", b"{", b"[", b"~", b"-", b"0", b"9" * 5000),
    *("²".encode(), "٣".encode()),
)
ROSTER = b'ID,Name,Submitted,Days late\n1,"A, Student",2027-03-01 10:00 +01:00,\n2,B,,1.5\n'
ASSIGNMENT = b"""\
format: 1
title: The third homework, on breadth-first search
set: set
problems: [{id: total, points: 60}]
due: 2027-03-01 23:59
zone: Europe/Paris
late_penalty: {percent_per_day: 10, grace_minutes: 5}
extensions: {a: 2027-03-04T10:00+01:00}
overrides: [{student: a, problem: total, points: 5}]
"""
NAME_PARTS = (
    *("a", "b", "..", ".", "", ".git", "venv", "pyvenv.cfg", "src", "x.py", "total.py", "x.zip"),
    *("a_1001_7001_x.py", "a_LATE_1001_7002_x-1.py", "anon_aB_x", "b_2_text.html", "a_2_1001_7_x"),
    *("A_11_assignsubmission_file", "H_a_attempt_2027-03-01-10-00-00_x.py", ".py", "README.md"),
    *("H_a_attempt_2027-13-01-10-00-00.txt", "H__attempt_2027-03-02-10-00-00.txt"),
)


def mutated(data, rng):
    data = bytearray(data)
    for _ in range(rng.choice([1, 1, 3])):
        at = rng.randrange(len(data))
        piece = rng.choice([rng.choice(PIECES), rng.randbytes(1), data[rng.randint(0, at) : at]])
        data[at : at + rng.choice([0, len(piece), len(piece), rng.randint(1, 9)])] = piece
    return bytes(data)


def outcomes(original, path, read):
    """Both must occur, or the mutations are too mild or too wild to show anything."""
    path.write_bytes(original)
    read(path)
    rng, seen = random.Random(0), Counter()
    for _ in range(ROUNDS):
        path.write_bytes(mutated(original, rng))
        try:
            read(path)
            seen["read"] += 1
        except InputError as error:
            assert path.name in str(error)
            seen["refused"] += 1
    return set(seen)


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
def test_zips(assignment, tmp_path, method):
    terms = assignment()
    data = zipped({"a/é.py": TOTAL, "b/x.zip": zipped({"x.py": TOTAL}), "c/": ""}, method)
    found = outcomes(
        data, tmp_path / "class.zip", lambda path: take_in(path, terms, tmp_path, None)
    )
    assert found == {"read", "refused"}


def test_any_mix_of_names_is_accounted_for(assignment, tmp_path):
    rng, terms, path = random.Random(0), assignment(), tmp_path / "class.zip"
    for _ in range(ROUNDS):
        names = {"/".join(rng.choices(NAME_PARTS, k=rng.randint(1, 3))) for _ in range(4)}
        files = {name: rng.choice([TOTAL, LARGEST, HELPER]) for name in sorted(names) if name}
        path.write_bytes(zipped({**files, "z.py": TOTAL}))
        listed = [each.path for each in all_fates(take_in(path, terms, tmp_path, None))]
        for name in files:
            plain = "/".join(part for part in name.split("/") if part not in ("", "."))
            if plain and not name.endswith("/"):
                assert any(f"{plain}/".startswith(f"{each}/") for each in listed), files


def test_rosters(tmp_path):
    found = outcomes(ROSTER, tmp_path / "roster.csv", lambda path: read_roster(path, UTC, bool))
    assert found == {"read", "refused"}


@pytest.mark.parametrize("sheet", [CANVAS, MOODLE, GERMAN], ids=["Canvas", "Moodle", "German"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_gradebooks(tmp_path, sheet, encoding):
    def read(path):
        book = Gradebook(path, "Homework 3", None)
        book.filled(GRADED, 100)
        assert book.filled([], 100)[0] == path.read_bytes()

    data = with_grades(sheet, "", "").encode(encoding)
    assert outcomes(data, tmp_path / "book.csv", read) == {"read", "refused"}


def test_assignments(tmp_path, problem_set):
    (tmp_path / "set").symlink_to(problem_set)
    cache = Cache()
    found = outcomes(
        ASSIGNMENT, tmp_path / "hw.yaml", lambda path: load_assignment(path, (), None, cache)
    )
    assert found == {"read", "refused"}
