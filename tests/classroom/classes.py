"""Generated classes, and the grade that each kind of work must get."""

import csv
import itertools
import os
import random
import zipfile
from typing import NamedTuple

from tests.classroom.toy import function


class Kind(NamedTuple):
    source: str
    # As in grades.csv, where a blank waits for a person.
    grade: str
    verdict: str | None
    file: str = "total.py"


RIGHT = function("return sum(numbers)")
WRONG = function("return sum(numbers) + 1")
# The groups are worth 25 (the empty list), 25 (short lists) and 50 (a long list).
KINDS = {
    "right": Kind(RIGHT, "100", "accepted"),
    "wrong when long": Kind(function("return sum(numbers[:100])"), "50", "wrong_answer"),
    "crashes when empty": Kind(
        function("return numbers[0] + sum(numbers[1:])"), "75", "runtime_error"
    ),
    "wrong": Kind(WRONG, "0", "wrong_answer"),
    "looping": Kind(function("while True: pass"), "0", "time_limit"),
    "memory-hungry": Kind(function("return len([0] * 2**28)"), "0", "memory_limit"),
    "empty": Kind("", "0", "compile_error"),
    "misnamed file": Kind(RIGHT, "100", "accepted", "Untitled 3.py"),
    "misnamed function": Kind(RIGHT.replace("total", "solve"), "0", "compile_error"),
    "not code": Kind(RIGHT, "", None, "total.docx"),
}
LAYOUTS = {
    "canvas": "student{id}_{id}_9{id}_{file}",
    "moodle": "Student {id}_{id}_assignsubmission_file/{file}",
    "blackboard": "Homework 1_{id}_attempt_2026-03-01-12-00-00_{file}",
    "plain": "class/{id}/{file}",
}
SIZE = int(os.environ.get("JUDGE_TEST_CLASS_SIZE") or len(KINDS))
IS_FULL = len(KINDS) < SIZE


def generate_class(size=SIZE, kinds=tuple(KINDS)):
    """From student to work. No two files are equal."""
    dealt = [KINDS[name] for name in itertools.islice(itertools.cycle(kinds), size)]
    random.Random(size).shuffle(dealt)
    return {
        str(1000 + number): kind._replace(
            source=f"{kind.source}\nMARK = {number}\n" if kind.source else " " * number
        )
        for number, kind in enumerate(dealt)
    }


def write_download(path, students, layout="canvas"):
    with zipfile.ZipFile(path, "w") as archive:
        for student, kind in students.items():
            archive.writestr(LAYOUTS[layout].format(id=student, file=kind.file), kind.source)
    return path


def write_folder(path, sources):
    """A folder for each student."""
    for student, source in sources.items():
        (path / student).mkdir(parents=True, exist_ok=True)
        (path / student / "total.py").write_text(source, encoding="utf-8")
    return path


def grade_rows(out):
    with (out / "grades.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def grades_in(out):
    return {row[0]: row[-3] for row in grade_rows(out)[1:]}


def grades_due(students):
    return {student: kind.grade for student, kind in students.items()}
