"""A graded class as the files of its output folder."""

import csv
import functools
import io
import math
from collections.abc import Iterator, Mapping
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple
from urllib.parse import quote

import msgspec

from judge import shell
from judge.classroom.exports.mail_merge import mail_merge_sheet
from judge.classroom.exports.moodle_feedback import FeedbackZip
from judge.classroom.intake.formulas import as_text
from judge.classroom.marking.points import points_text
from judge.classroom.marking.store import MAIL_MERGE_FILE, MOODLE_FILE, Files
from judge.classroom.records import ClassResults, CommonFailure, Judged, StudentResult, Work
from judge.feedback.repair.patches import patch_lines
from judge.problem.problem_set import bundled_root
from judge.problem.spec import Spec
from judge.report.class_feedback import StudentPages
from judge.report.page import Page

BANDS = 10
MAX_GLIMPSE = 140


class Band(NamedTuple):
    label: str
    students: int


class ShownFailure(NamedTuple):
    failure: CommonFailure
    students: list[StudentResult]
    example: StudentResult
    judged: Judged
    glimpse: str


def class_files(
    results: ClassResults, specs: Mapping[str, Spec], commands: list[str], out: Path
) -> Files:
    render = StudentPages(results, specs).render
    moodle = FeedbackZip(results.students, render) if results.layout == "moodle" else None
    page = moodle.page if moodle else render
    # The large ones first: making them takes a few times their size in memory.
    return {
        "index.html": lambda: _index(results, commands).encode(),
        "results.json": lambda: msgspec.json.encode(results) + b"\n",
        "grades.csv": lambda: _grades_csv(results).encode(),
        MAIL_MERGE_FILE: lambda: mail_merge_sheet(results, out),
        **({MOODLE_FILE: lambda: moodle.data} if moodle else {}),
        **{each.feedback_file: functools.partial(page, each) for each in results.students},
    }


def rerun_commands(
    results: ClassResults, problem_set: Path, policy: bool, allow_weak_sandbox: bool
) -> list[str]:
    """For each problem, the line that runs a file on the class's cases, from any folder."""
    options = ["--seed", str(results.seed)]
    if (root := problem_set.resolve()) != bundled_root():
        options += ["--set", str(root)]
    options += ["--policy", "off"] * (not policy) + ["--allow-weak-sandbox"] * allow_weak_sandbox
    return [
        shell.join(["judge", "submit", "FILE", "--problem", each.id, *options])
        for each in results.problems
    ]


def for_review(results: ClassResults) -> list[tuple[StudentResult, Work]]:
    return [(each, work) for each in results.students for work in each.work if work.review]


def _index(results: ClassResults, commands: list[str]) -> str:
    totals = [
        each.total for each in results.students if each.total is not None and not each.missing
    ]
    styles, scripts = (
        ["class/page.css", "class/similar.css"],
        ["class/table.js", "class/similar.js"],
    )
    return Page("class/index.html", styles, scripts).render(
        results=results,
        commands=commands,
        reviews=for_review(results),
        counted=len(totals),
        average=mean(totals) if totals else None,
        middle=median(totals) if totals else None,
        bands=_bands(totals, results.out_of),
        failures=list(_shown_failures(results)),
        anchors={each.student: f"s{number}" for number, each in enumerate(results.students)},
        title=results.title,
        points=points_text,
        href=quote,
    )


def _grades_csv(results: ClassResults) -> str:
    sheet = io.StringIO()
    rows = csv.writer(sheet)
    problems = [problem.id for problem in results.problems]
    rows.writerow(["student", "name", *problems, "total", "late", "notes"])
    for each in results.students:
        points = [*(work.points for work in each.work), each.total]
        who, notes = map(as_text, (each.student, each.name)), as_text(". ".join(each.notes))
        rows.writerow([*who, *map(points_text, points), each.late, notes])
    return sheet.getvalue()


def _bands(totals: list[float], out_of: float) -> list[Band]:
    places = [min(BANDS - 1, math.floor(BANDS * each / (out_of or 1) + 1e-9)) for each in totals]
    return [Band(f"{100 * band // BANDS}%", places.count(band)) for band in range(BANDS)]


def _shown_failures(results: ClassResults) -> Iterator[ShownFailure]:
    students = {each.student: each for each in results.students}
    for failure in results.common_failures:
        example = students[failure.example]
        judged = next(work.judged for work in example.work if work.problem == failure.problem)
        assert judged
        members = [students[each] for each in failure.students]
        yield ShownFailure(failure, members, example, judged, _glimpse(failure, judged))


def _glimpse(failure: CommonFailure, judged: Judged) -> str:
    """Enough to tell groups with one title apart, without opening them."""
    shown = judged.feedback.counterexample
    if failure.kind == "repair" and judged.repair:
        changed = (each for each in patch_lines(judged.repair.patch) if each.sign != " ")
        text = "   ".join(f"{each.sign} {each.text.strip()}" for each in changed)
    elif failure.kind in ("never_ran", "other") or not shown:
        return ""
    elif failure.kind == "endless" and judged.feedback.endless:
        text = judged.feedback.endless.lines[0].code
    elif failure.kind == "slip":
        text = judged.feedback.slips[0].code
    elif failure.kind == "error":
        text = shown.traceback[-1].code
    else:
        has_answers = shown.got and shown.display and shown.display.expected
        text = shown.call + f" gives {shown.got}, not {shown.expected}" * bool(has_answers)
    return text if len(text) <= MAX_GLIMPSE else f"{text[:MAX_GLIMPSE]}…"
