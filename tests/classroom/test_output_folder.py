"""The user's files are never lost, and hostile names stay text."""

import json
import os
import shutil

import pytest

import judge
from tests.classroom.classes import RIGHT, WRONG, grade_rows, grades_in
from tests.classroom.toy import function

PAIR = {"a": RIGHT, "b": WRONG}


@pytest.mark.parametrize(
    "name",
    ["grades.csv", "index.html", "results.json", "feedback/a.html", "seed.json", "state.sqlite3"],
)
def test_a_folder_with_the_users_file_in_the_way_is_refused(name, grade, out):
    (out / name).parent.mkdir(parents=True)
    (out / name).write_text("mine")
    before = set(out.rglob("*"))
    with pytest.raises(judge.InputError, match="another --out"):
        grade(PAIR)
    assert ((out / name).read_text(), set(out.rglob("*"))) == ("mine", before)


def test_edited_and_added_files_are_kept(grade, out, tmp_path):
    grade(PAIR | {"gone": RIGHT, "annotated": RIGHT})
    mine = ["grades.csv", "notes.txt", "feedback/new.html", "feedback/annotated.html"]
    for name in mine:
        (out / name).write_text(f"my {name}")
    for student in "gone", "annotated":
        shutil.rmtree(tmp_path / "class" / student)

    results = grade({"new": RIGHT})

    texts = {path.read_bytes() for path in out.rglob("*") if path.is_file()}
    assert {f"my {name}".encode() for name in mine} <= texts
    assert sum("is kept as" in each for each in results.warnings) == 3
    assert grades_in(out) == {"a": "100", "b": "0", "new": "100"}
    assert not (out / "feedback/gone.html").exists()


def test_what_a_crash_left_half_written_is_removed(grade, out):
    grade(PAIR)
    ours, theirs = (out / f"feedback/.{name}.0123456789ab.tmp" for name in ("a.html", "notes"))
    ours.touch()
    theirs.touch()
    grade({})
    assert (ours.exists(), theirs.exists()) == (False, True)


def test_hostile_names_stay_text_and_make_safe_files(grade, out):
    names = ["=1+1", "+x", "-x", "@x", "x;=1", '\t"=1', "a\nb", "CON", "Case", "case", "dot."]
    names += ["<img src=x>", "x" * 240, "\x1b[31m", "\u202egpj", "a#b?c%41", "名前"]

    results = grade(dict.fromkeys(names, RIGHT))

    rows = grade_rows(out)[1:]
    assert [row[-3] for row in rows] == ["100"] * len(names)
    for piece in (piece for row in rows for cell in row for piece in cell.split(";")):
        assert piece.isprintable() and not piece.lstrip(' "').startswith(tuple("=+-@"))
    pages = [path.name for path in (out / "feedback").iterdir()]
    assert len({page.casefold() for page in pages}) == len(names)
    assert all(page.isprintable() and not set(page) & set('<>:"\\|?*') for page in pages)
    assert "CON.html" not in pages
    assert all((out / each.feedback_file).is_file() for each in results.students)


def test_text_that_is_not_unicode_stops_nothing(grade, out, tmp_path):
    lone = "chr(0xD800)"
    sources = {
        os.fsdecode(b"caf\xe9"): RIGHT,
        "returns": function(f"return {lone}"),
        "raises": function(f"print({lone})", f"raise ValueError({lone})"),
    }
    (folder := tmp_path / "class/notebook").mkdir(parents=True)
    cell = {"cell_type": "code", "source": f"{RIGHT}# \ud800"}
    (folder / os.fsdecode(b"total\xff.ipynb")).write_text(json.dumps({"cells": [cell]}))

    results = grade(sources)

    assert not results.has_judge_errors
    assert len(json.loads((out / "results.json").read_text())["students"]) == 4
    assert {"returns": "0", "raises": "0"}.items() < grades_in(out).items()
