"""A graded class as the files of its output folder."""

import csv
import io
import math
from collections import defaultdict
from collections.abc import Iterator
from statistics import mean, median
from typing import NamedTuple
from urllib.parse import quote

import msgspec

from judge.classroom.records import ClassResults, StudentResult
from judge.grading.results import Verdict
from judge.report.page import Page
from judge.report.text import inert

FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")  # noqa: RUF001
BANDS = 10


class Band(NamedTuple):
    label: str
    students: int


class CommonMistake(NamedTuple):
    problem: str
    name: str
    message: str
    students: list[StudentResult]


def class_files(results: ClassResults) -> dict[str, bytes]:
    helpers = {"points": points_text, "href": quote, "title": results.title}
    feedback = Page("class/feedback.html", styles=["class/page.css"])
    files = {
        # The page is given one student and the public facts, so it has nothing else to leak.
        student.feedback_file: feedback.render(
            student=student, problems=results.problems, level=results.feedback, **helpers
        ).encode()
        for student in results.students
    }
    totals = [
        each.total for each in results.students if each.total is not None and not each.missing
    ]
    index = Page("class/index.html", styles=["class/page.css"], scripts=["class/table.js"]).render(
        results=results,
        average=mean(totals) if totals else None,
        middle=median(totals) if totals else None,
        bands=_bands(totals, results.out_of),
        mistakes=sorted(_mistakes(results), key=lambda each: -len(each.students)),
        anchors={each.student: f"s{number}" for number, each in enumerate(results.students)},
        **helpers,
    )
    return files | {
        "index.html": index.encode(),
        "results.json": msgspec.json.encode(results) + b"\n",
        "grades.csv": _grades_csv(results).encode(),
    }


def points_text(points: float | None) -> str:
    return "" if points is None else f"{points:.2f}".rstrip("0").rstrip(".")


def _grades_csv(results: ClassResults) -> str:
    sheet = io.StringIO()
    rows = csv.writer(sheet)
    problems = [problem.id for problem in results.problems]
    rows.writerow(["student", "name", *problems, "total", "late", "notes"])
    for each in results.students:
        points = [*(work.points for work in each.work), each.total]
        who, notes = map(_as_text, (each.student, each.name)), _as_text(". ".join(each.notes))
        rows.writerow([*who, *map(points_text, points), each.late, notes])
    return sheet.getvalue()


def _as_text(cell: str) -> str:
    """Nothing in it starts a formula, even for a spreadsheet that splits cells at semicolons."""
    pieces = " ".join(inert(cell).split()).split(";")
    return ";".join(
        f"'{each}" if each.lstrip(' "').startswith(FORMULA_STARTS) else each for each in pieces
    )


def _bands(totals: list[float], out_of: float) -> list[Band]:
    places = [min(BANDS - 1, math.floor(BANDS * each / (out_of or 1) + 1e-9)) for each in totals]
    return [Band(f"{100 * band // BANDS}%", places.count(band)) for band in range(BANDS)]


def _mistakes(results: ClassResults) -> Iterator[CommonMistake]:
    made: dict[tuple[str, str, str], list[StudentResult]] = defaultdict(list)
    for student in results.students:
        for work in student.work:
            judged = work.judged
            if judged and (diagnosis := judged.feedback.diagnosis):
                name = diagnosis.id.replace("-", " ").capitalize()
                made[work.problem, name, diagnosis.message].append(student)
            elif judged and judged.verdict not in (Verdict.ACCEPTED, Verdict.JUDGE_ERROR):
                made[work.problem, judged.verdict.label, "No known mistake fits."].append(student)
    return (CommonMistake(*mistake, students) for mistake, students in made.items())
