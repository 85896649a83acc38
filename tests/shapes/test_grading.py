"""Every shape, from a class's download or a Gradescope submission to what each student is told."""

import json
import os
import tempfile
from pathlib import Path

import pytest

import judge
from tests.classroom.container import Container
from tests.shapes.answers import ECHO, RIGHT, WRONG, write_mixed_set
from tests.shapes.problems import PROBLEMS, write_problems
from tests.support.browser import chromium, open_page

__all__ = ["chromium", "open_page"]

WORK = {"right": RIGHT, "wrong": WRONG, "empty": dict.fromkeys(PROBLEMS, "")}
VERDICTS = {"right": "accepted", "wrong": "wrong_answer", "empty": "compile_error"}


@pytest.fixture
def every_shape(tmp_path):
    return write_problems(tmp_path / "set")


def write_files(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, source in files.items():
        (folder / (name if "." in name else f"{name}.py")).write_text(source, encoding="utf-8")


def graded(folder, students, problems, problem_set):
    for student, files in students.items():
        write_files(folder / "class" / student, files)
    results = judge.grade(
        folder / "class", folder / "out", problems=problems, problem_set=problem_set
    )
    return {each.student: {work.problem: work for work in each.work} for each in results.students}


def notebook(*cells):
    code = [{"cell_type": "code", "source": each} for each in cells]
    return json.dumps({"nbformat": 4, "cells": code})


@pytest.mark.slow
def test_a_class_is_graded_on_every_shape(every_shape, tmp_path, open_page):
    students = graded(tmp_path, WORK, list(PROBLEMS), every_shape)
    for student, works in students.items():
        found = {name: (work.judged.verdict, work.points) for name, work in works.items()}
        assert found == dict.fromkeys(PROBLEMS, (VERDICTS[student], 100 * (student == "right")))
    page = open_page(tmp_path / "out" / "feedback" / "wrong.html")
    assert page.locator("figure.tree.got svg rect").count() >= 2
    assert page.locator("figure.list svg path").count() >= 2
    assert page.locator("figure.grid.expected td").count() >= 4
    assert "total()" in page.locator(".method-calls .failed").inner_text()
    assert page.locator(".stream .failed").count() == 1
    assert (
        open_page(tmp_path / "out" / "index.html").locator(".failures .method-calls").count() == 2
    )


@pytest.mark.slow
def test_gradescope_grades_every_shape(every_shape):
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        root = Path(folder) / "autograder"
        container = Container(root, problems=list(PROBLEMS), problem_set=every_shape)
        told = {}
        for student, files in WORK.items():
            write_files(root / "submission", files)
            tests = container.run()["tests"]
            scores = {each["name"]: each["score"] for each in tests}
            assert scores == dict.fromkeys(PROBLEMS, 100 * (student == "right"))
            told[student] = {each["name"]: each["output"] for each in tests}
        absent = {each["name"]: each["output"] for each in container.grade("", "x.py")["tests"]}
    assert "total()" in told["wrong"]["tally"] and "✗" in told["wrong"]["tally"]
    assert "expected output" in told["wrong"]["sums"] and "→" in told["wrong"]["reverse"]
    assert "is empty" in told["empty"]["sums"]
    assert "named sums.py" in absent["sums"] and "defines its class" in absent["tally"]


def test_notebooks_modules_and_copies_of_programs_and_classes(tmp_path):
    main = "if __name__ == '__main__':\n    for _ in range(int(input())):\n        print({})\n"
    students = {
        "ada": {
            "echo.ipynb": notebook("!pip install numpy", "%%time\n" + ECHO),
            "a.ipynb": notebook(RIGHT["tally"], "Tally(2).total()"),
        },
        "bob": {
            "main": "from reader import line\nfor _ in range(int(line())):\n    print(line())",
            "reader": "def line():\n    return input()",
            "b": RIGHT["tally"].replace("sum(", "added(") + "\nfrom maths import added",
            "maths": "added = sum",
        },
        "cy": {"echo": main.format("input().strip()")},
        "di": {"echo": "# Mine\n" + main.format("input().strip()").replace(" _ ", " row ")},
        "eve": {"echo": main.format("*input().split()")},
    }
    works = graded(tmp_path, students, ["echo", "tally"], write_mixed_set(tmp_path / "set"))
    assert [each["echo"].points for each in works.values()] == [100] * 5
    assert [each["tally"].points for each in works.values()] == [100, 100, 0, 0, 0]
    outlines = {student: each["echo"].judged.outline for student, each in works.items()}
    assert outlines["cy"] == outlines["di"] != outlines["eve"]


def test_a_page_holds_no_markup_of_a_programs_and_no_hidden_input(tmp_path):
    root = write_mixed_set(tmp_path / "set")
    generator = "def drawn(rng):\n    yield {'input': f'1\\n{rng.randrange(10**20)}\\n'}"
    (root / "reference" / "echo" / "cases.py").write_text(generator)
    with (root / "problems" / "echo.yaml").open("a") as spec:
        spec.write("- {name: drawn, generator: drawn}\n")
    source = ECHO.replace("input())\n", "'<i>\\x1b' if (line := input()).isdigit() else line)\n")
    work = graded(tmp_path, {"ada": {"echo": source}}, ["echo"], root)["ada"]["echo"]
    hidden = work.judged.failures[0].args["input"].split()[1]
    page = (tmp_path / "out" / "feedback" / "ada.html").read_text(encoding="utf-8")
    assert hidden in (tmp_path / "out" / "index.html").read_text(encoding="utf-8")
    assert hidden not in page and "\x1b" not in page
    assert r'<div class="failed">&lt;i&gt;\x1b</div>' in page
