"""From a class's download to each student's files, with every file accounted for."""

import contextlib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from judge.classroom.intake import brightspace
from judge.classroom.intake.archives import (
    Entry,
    Unreadable,
    folder_entries,
    inner_entries,
    zip_entries,
)
from judge.classroom.intake.assignment import Assignment
from judge.classroom.intake.handins import HandIn
from judge.classroom.intake.identity import Directory, listed
from judge.classroom.intake.layouts import SYSTEMS, Owner, Owners, detect_system, is_an_upload
from judge.classroom.intake.plain_layout import plain_owners
from judge.classroom.intake.repeats import repeat_warnings
from judge.classroom.records import FileFate
from judge.errors import InputError
from judge.problem.matching import Clues

MAX_FILES = 100_000
MAX_INNER_DOWNLOAD_BYTES = 256 << 20
MAX_INNER_DOWNLOADS = 5


class Intake(NamedTuple):
    layout: str
    handins: list[HandIn]
    unowned: list[FileFate]
    warnings: list[str]


def take_in(source: Path, assignment: Assignment, out: Path, layout: str | None) -> Intake:
    if out.resolve() == source.resolve():
        raise InputError(f"{out} holds the students' work. Give --out a folder of its own.")
    is_detected = layout is None
    with contextlib.ExitStack() as stack:
        entries = _entries(source, out, stack)
        if layout != "plain":
            entries = _with_downloads_opened(entries)
        layout = layout or detect_system(entries) or "plain"
        owners = _owners(entries, layout, assignment)
        files: dict[str, list[tuple[Entry, Owner]]] = defaultdict(list)
        unowned = []
        for entry, owner in zip(entries, owners, strict=True):
            if owner:
                files[owner.student].append((entry, owner))
            elif entry.is_debris or (layout, entry.parts[-1]) == ("brightspace", brightspace.INDEX):
                unowned.append(FileFate(entry.path, "debris"))
            else:
                reason = f"It {entry.hazard}." if entry.hazard else "Its name is no student's."
                unowned.append(FileFate(entry.path, "needs_a_look", None, reason))
        if not files:
            raise InputError(
                f"{source} holds no student's work in the {layout} layout. "
                "Give the download itself, or a folder with a folder or file for each student."
            )
        told = _files_in_overrides(assignment, Directory(files))
        handins = [HandIn(student, assignment, told[student]) for student in files]
        for handin in handins:
            handin.take(files[handin.student])
    is_unknown = is_detected and layout == "plain"
    warnings = repeat_warnings(list(files), _problem_names(assignment)) if is_unknown else []
    if layout == "brightspace":
        warnings += _brightspace_warnings([owner for owner in owners if owner])
    return Intake(layout, handins, unowned, warnings)


def _brightspace_warnings(owners: list[Owner]) -> Iterator[str]:
    if undated := sorted({each.student for each in owners if not each.submitted}):
        yield (
            f"The times in the names of files from {listed(undated)} could not be read, so they "
            "settle neither lateness nor which attempt is last. Set your Brightspace account to "
            "English, with dates such as Sep 24, 2026, and download again."
        )
    names: dict[str, str] = {}
    renamed = {at.student for at in owners if names.setdefault(at.student, at.name) != at.name}
    if renamed:
        yield (
            f"Files under different names have the same id, and were graded as one student's: "
            f"{listed(sorted(renamed))}. If that is a group, enter its grade for each member."
        )


def _files_in_overrides(assignment: Assignment, students: Directory) -> dict[str, dict[str, str]]:
    """By student, then by problem."""
    told: dict[str, dict[str, str]] = defaultdict(dict)
    for each in assignment.overrides:
        if each.file and (student := students.find(each.student)):
            told[student][each.problem] = each.file
    return told


def _problem_names(assignment: Assignment) -> list[str]:
    specs = (problem.spec for problem in assignment.problems.values())
    return [
        name for each in specs for name in (each.id, *each.aliases, *each.signature.entry_names)
    ]


def _owners(entries: list[Entry], layout: str, assignment: Assignment) -> Owners:
    if layout != "plain":
        return SYSTEMS[layout](entries)
    problems = list(assignment.problems.values())
    return plain_owners(
        entries, lambda name: [each.spec.id for each in Clues(name, "").matching(problems)]
    )


def _entries(source: Path, out: Path, stack: contextlib.ExitStack) -> list[Entry]:
    try:
        if source.is_dir():
            return folder_entries(source, MAX_FILES, skipped=out.resolve())
        return zip_entries(stack.enter_context(source.open("rb")), (), MAX_FILES)
    except OSError as error:
        raise InputError(f"{source} cannot be read: {error.strerror}. Check the path.") from None
    except Unreadable as cause:
        raise InputError(f"{source} {cause}. Give the class's folder or zip.") from None


def _with_downloads_opened(entries: list[Entry]) -> list[Entry]:
    """A folder may hold a few whole downloads, such as the first and one of late work."""
    archives = [entry for entry in entries if entry.is_zip and not is_an_upload(entry)]
    if len(archives) > MAX_INNER_DOWNLOADS:
        return entries
    opened = entries
    for archive in archives:
        with contextlib.suppress(Unreadable):
            inner = inner_entries(archive, MAX_INNER_DOWNLOAD_BYTES, MAX_FILES)
            if detect_system(inner):
                opened = [*(entry for entry in opened if entry is not archive), *inner]
    # Otherwise they are students' own zips, with names in them that happen to fit.
    return opened if opened is not entries and detect_system(opened) else entries
