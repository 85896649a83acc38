"""A sheet with a message for each student, for a mail program to send."""

import csv
import io
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

from judge.classroom.exports.feedback_text import feedback_lines
from judge.classroom.intake.formulas import as_text, without_formulas
from judge.classroom.intake.identity import listed
from judge.classroom.intake.sheets import BOM
from judge.classroom.marking.levels import as_told
from judge.classroom.marking.points import points_text
from judge.classroom.records import ClassResults, FeedbackLevel, StudentResult, Work
from judge.grading.results import Verdict
from judge.problem.display.characters import inert

COLUMNS = ("email", "name", "student", "grade", "out_of", "subject", "message", "page")
# Excel spills a cell of over 32,767 UTF-16 units into the rows below.
MAX_MESSAGE, MAX_FEEDBACK = 16_000, 3_000
CUT = "… The rest is on your page."
# Before free text, so that no line of a message can start a formula.
MARGIN = "│ "


def mail_merge_sheet(results: ClassResults, out: Path) -> bytes:
    """Excel and Word know UTF-8 only by its mark."""
    shared = _sharing_an_address(results)
    text = io.StringIO()
    rows = csv.writer(text, quoting=csv.QUOTE_ALL)
    rows.writerow(COLUMNS)
    for each in results.students:
        who = ("" if each.student in shared else each.email, each.name, each.student)
        grade = map(points_text, (each.total, results.out_of))
        subject = as_text(f"Your grade for {results.title}")
        page = without_formulas(inert(str(out.absolute() / each.feedback_file)))
        rows.writerow([*map(as_text, who), *grade, subject, _message(each, results), page])
    return (BOM + text.getvalue()).encode()


def address_warnings(results: ClassResults) -> Iterator[str]:
    if shared := _sharing_an_address(results):
        yield (
            f"{listed(list(shared))} share an email address, so the mail merge gives them none. "
            "Correct the roster."
        )
    lacking = [each.student for each in results.students if not each.email]
    if 0 < len(lacking) < len(results.students):
        yield f"The mail merge has no address for {listed(lacking)}. Add them to the roster."


def _sharing_an_address(results: ClassResults) -> Mapping[str, None]:
    users = Counter(each.email.casefold() for each in results.students if each.email)
    return {each.student: None for each in results.students if users[each.email.casefold()] > 1}


def _message(student: StudentResult, results: ClassResults) -> str:
    grade = f"is {points_text(student.total)} of {points_text(results.out_of)}"
    outcome = "is waiting for your instructor" if student.total is None else grade
    lines = [as_text(f"Your grade for {results.title} {outcome}.")]
    for problem, work in zip(results.problems, student.work, strict=True):
        points = f"{points_text(work.points)} of {points_text(work.out_of)}"
        lines += [
            "",
            as_text(f"{problem.title}: {'not graded yet' if work.points is None else points}"),
        ]
        lines += [as_text(f"{each[:1].upper()}{each[1:]}.") for each in work.remarks]
        if work.by_hand and work.by_hand.comment:
            lines += ["From your instructor:", *_in_margin(work.by_hand.comment)]
        if found := _found(work, results.feedback):
            lines += ["From the judge:", *_in_margin(_cut(inert(found), MAX_FEEDBACK))]
    return _cut("\n".join(lines), MAX_MESSAGE)


def _found(work: Work, level: FeedbackLevel) -> str:
    if not work.judged or work.judged.verdict is Verdict.JUDGE_ERROR or level == "score":
        return ""
    return "\n".join(feedback_lines(as_told(work.judged, level)))


def _in_margin(text: str) -> list[str]:
    lines = text.expandtabs(4).splitlines()
    return [without_formulas(MARGIN + line).rstrip() for line in lines]


def _cut(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - len(CUT)] + CUT
