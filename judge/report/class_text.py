"""A graded class as terminal text."""

from collections import Counter
from pathlib import Path
from statistics import mean

from judge.classroom.intake.identity import listed
from judge.classroom.intake.marks_sheet import CSV_FILE, WORKBOOK_FILE
from judge.classroom.marking.points import points_text
from judge.classroom.marking.store import OUTPUTS
from judge.classroom.records import ClassResults, Work
from judge.report.class_files import for_review
from judge.report.text import folded, paint, prose, table

MAX_REVIEWS, MAX_COMMON_FAILURES, MAX_SIMILAR = 20, 3, 3


def render_class(results: ClassResults, out: Path) -> str:
    students = results.students
    totals = [each.total for each in students if each.total is not None and not each.missing]
    average = (
        f", mean {points_text(mean(totals))} of {points_text(results.out_of)}" if totals else ""
    )
    fates = Counter(each.fate.replace("_", " ") for each in results.files)
    blank = [each.student for each in students if each.total is None]
    counts = [f"{len(totals):,} graded{average}"] * bool(totals or not blank)
    counts += [f"{len(blank):,} waiting for you"] * bool(blank)
    facts = {
        "Students": "; ".join(counts),
        "Missing": listed([each.student for each in students if each.missing]),
        "Left blank": listed(blank),
        "Flagged": listed(
            [each.student for each in students if any(map(_has_other_flags, each.work))]
        ),
        "Files": ", ".join(f"{count:,} {fate}" for fate, count in fates.most_common()),
        "Judged": f"{results.judged_now:,} now, {results.reused:,} kept from earlier runs",
        "Back end": ", ".join(results.backends),
    }
    marks = WORKBOOK_FILE if (out / WORKBOOK_FILE).exists() else CSV_FILE
    outputs = [name for name in (*OUTPUTS, marks) if (out / name).exists()]
    lines = [
        f"{paint(results.title, bold=True)}  {paint(f'{results.layout} layout', dim=True)}",
        *table(
            [[paint(name, dim=True), paint(fact)] for name, fact in facts.items() if fact], "  "
        ),
        *_failing_alike(results),
        *_similar(results),
        *_for_review(results),
        "",
        *(f"  {paint(str(out / name))}" for name in outputs),
    ]
    for warning in results.warnings:
        lines += ["", *prose(warning, "  ", "yellow")]
    return "\n".join(lines)


def _has_other_flags(work: Work) -> bool:
    return len(work.flags) > bool(work.review)


def _failing_alike(results: ClassResults) -> list[str]:
    shared = [
        each for each in results.common_failures if each.kind != "other" and each.students[1:]
    ]
    lines = ["", "  " + paint("Most common failures", bold=True)] * bool(shared)
    for each in shared[:MAX_COMMON_FAILURES]:
        entry = f"{len(each.students):,} in {each.problem}: {each.title}"
        lines += folded(f"    {paint(entry)}", " " * 6)
    return lines


def _similar(results: ClassResults) -> list[str]:
    lines = ["", "  " + paint("Most similar solutions", bold=True)] * bool(results.similar)
    for each in results.similar[:MAX_SIMILAR]:
        entry = f"{each.score:.0%} in {each.problem}: {' and '.join(each.students)}"
        lines += folded(f"    {paint(entry)}", " " * 6)
    more = len(results.similar) - MAX_SIMILAR
    return lines + [f"    and {more:,} more, in index.html"] * (more > 0)


def _for_review(results: ClassResults) -> list[str]:
    found = for_review(results)
    if not found:
        return []
    lines = ["", "  " + paint("For review", "yellow", bold=True)]
    for student, work in found[:MAX_REVIEWS]:
        entry = f"{student.student}, {work.problem}: {work.review}"
        lines += folded(f"    {paint(entry)}", " " * 6)
    more = len(found) - MAX_REVIEWS
    return lines + [f"    and {more:,} more, in grades.csv and index.html"] * (more > 0)
