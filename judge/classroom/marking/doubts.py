"""Warnings for where the assignment's files and deadlines may not do what was meant."""

import json
from collections.abc import Iterable, Iterator, Mapping

from judge.classroom.intake.assignment import Assignment, Override
from judge.classroom.intake.choice import stand_in_remark
from judge.classroom.intake.handins import HandIn
from judge.classroom.intake.identity import listed
from judge.classroom.intake.roster import Member
from judge.classroom.marking.lateness import Lateness, differs_from_moodle

# By student and problem. An override for no known student has None.
Overrides = Mapping[tuple[str | None, str], Override]


def file_warnings(
    assignment: Assignment, handins: Mapping[str, HandIn], overrides: Overrides
) -> Iterator[str]:
    yield from _open_choices(handins, overrides)
    for (student, problem), override in overrides.items():
        handin = handins.get(student or "")
        is_found = handin and (problem in handin.chosen or problem in handin.ambiguous)
        if student and override.file and not is_found:
            yield (
                f"The override for {override.student} chooses {override.file}, but they handed in "
                "no such file that can be read. Copy its path from the class report."
            )
    for problem, pattern in assignment.files.items():
        files = [each.chosen[problem] for each in handins.values() if problem in each.chosen]
        if files and all(stand_in_remark(each, pattern) for each in files):
            yield f"No file that was graded for {problem} is named {pattern}. Check its `file`."


def _open_choices(handins: Mapping[str, HandIn], overrides: Overrides) -> Iterator[str]:
    settled = {key for key, override in overrides.items() if override.points is not None}
    choices = {
        student: (problem, rivals[0])
        for student, handin in handins.items()
        for problem, rivals in handin.ambiguous.items()
        if (student, problem) not in settled
    }
    if choices:
        student, (problem, path) = next(iter(choices.items()))
        who, file = (json.dumps(each, ensure_ascii=False) for each in (student, path))
        yield (
            f"Several files fit a problem for {listed(list(choices))}. Give the problem a `file` "
            "in the assignment, or choose for one student under `overrides`, as in "
            f"{{student: {who}, problem: {problem}, file: {file}}}."
        )


def lateness_warnings(
    assignment: Assignment, found: Iterable[Lateness], unextended: Mapping[str, Member]
) -> Iterator[str]:
    if assignment.late_penalty.percent_per_day and {each.late for each in found} == {"unknown"}:
        yield (
            "The late penalty applies to nobody, since nothing says whose work is late. Give "
            "--roster an English Moodle worksheet, or a CSV with `submitted` or `days late`."
        ) + " Times count only if the assignment has a `due`." * (not assignment.due)
    # Where Moodle calls nobody late, it may have no deadline of its own.
    has_deadline = any(each.overdue for each in unextended.values())
    differing = [key for key, each in unextended.items() if differs_from_moodle(assignment, each)]
    if has_deadline and differing:
        yield (
            f"For {listed(differing)}, Moodle's status and its time give different days late. "
            "The time counted. Check `due`, and that `zone` is the one that Moodle shows you."
        )
