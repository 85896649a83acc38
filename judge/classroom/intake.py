"""From a class's download to each student's files, with every file accounted for."""

import contextlib
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from judge.classroom.archives import Entry, Unreadable, folder_entries, inner_entries, zip_entries
from judge.classroom.assignment import Assignment
from judge.classroom.handins import HandIn
from judge.classroom.layouts import Owner, is_system_download, owners_of
from judge.classroom.records import FileFate
from judge.errors import InputError
from judge.problem.detection import matching_problems

MAX_FILES = 100_000
MAX_INNER_DOWNLOAD_BYTES = 256 << 20
MAX_INNER_DOWNLOADS = 5


class Intake(NamedTuple):
    layout: str
    handins: list[HandIn]
    unowned: list[FileFate]


def take_in(source: Path, assignment: Assignment, out: Path, layout: str | None) -> Intake:
    problems = list(assignment.problems.values())
    with contextlib.ExitStack() as stack:
        entries = _with_downloads_opened(_entries(source, out, stack))
        layout, owners = owners_of(
            entries, layout, lambda name: bool(matching_problems(problems, name, ""))
        )
        files: dict[str, list[tuple[Entry, Owner]]] = defaultdict(list)
        unowned = []
        for entry, owner in zip(entries, owners, strict=True):
            if entry.is_debris:
                unowned.append(FileFate(entry.path, "debris"))
            elif owner:
                files[owner.student].append((entry, owner))
            else:
                reason = f"It {entry.hazard}." if entry.hazard else "Its name is no student's."
                unowned.append(FileFate(entry.path, "needs_a_look", None, reason))
        if not files:
            raise InputError(
                f"{source} holds no student's work in the {layout} layout. "
                "Give the download itself, or a folder with a folder or file for each student."
            )
        handins = [HandIn(student, assignment) for student in files]
        for handin in handins:
            handin.take(files[handin.student])
    return Intake(layout, handins, unowned)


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
    files = [entry for entry in entries if not entry.is_debris]
    archives = [entry for entry in files if entry.is_zip and not is_system_download([entry])]
    folders = {entry.parts[:-1] for entry in files}
    if len(archives) > MAX_INNER_DOWNLOADS or len(folders) > 1:
        return entries
    for archive in archives:
        with contextlib.suppress(Unreadable):
            inner = inner_entries(archive, MAX_INNER_DOWNLOAD_BYTES, MAX_FILES)
            if is_system_download(inner):
                entries = [*(entry for entry in entries if entry is not archive), *inner]
    return entries
