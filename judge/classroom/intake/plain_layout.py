"""Whose each file is, where each student has one folder or one file."""

import re
from collections.abc import Callable

from judge.classroom.intake.archives import EMPTY_FOLDER, LEADS_OUTSIDE, Entry, Parts
from judge.classroom.intake.debris import SCAFFOLDING
from judge.classroom.intake.file_names import CODE_SUFFIX
from judge.classroom.intake.layouts import Owner, Owners

COURSE_FILE = re.compile(r"(?i)(readme|licen[cs]e|index|makefile)(\..*)?|.*\.(csv|ya?ml|xlsx|json)")
PROJECT_FOLDERS = ("src", "lib", "test", "tests", "docs", "data", "venv")
# The ids of the problems that a file's or folder's name stands for.
ProblemsNamed = Callable[[str], list[str]]


def plain_owners(entries: list[Entry], problems_named: ProblemsNamed) -> Owners:
    # Debris shows that its folder exists, but its own name says nothing.
    paths = [
        (*entry.parts[:-1], "") if entry.is_debris else entry.parts
        for entry in entries
        if entry.hazard != LEADS_OUTSIDE
    ]
    wrapper: Parts = ()
    while folder := _wrapping_folder(paths, problems_named):
        wrapper = (*wrapper, folder)
        paths = [parts[1:] for parts in paths if len(parts) > 1]
    folders = {parts[0] for parts in paths if len(parts) > 1}

    def owner(entry: Entry) -> Owner | None:
        if entry.parts[: len(wrapper)] != wrapper or len(entry.parts) == len(wrapper):
            return None
        first, *rest = entry.parts[len(wrapper) :]
        if entry.hazard == LEADS_OUTSIDE and first not in folders:
            return None
        if rest or entry.hazard == EMPTY_FOLDER:
            return Owner(first, "", "/".join(rest))
        if entry.is_debris:
            return None
        if CODE_SUFFIX.search(first):
            return Owner(CODE_SUFFIX.sub("", first), "", first)
        if COURSE_FILE.fullmatch(first) or (folders and not entry.hazard):
            return None
        # Among folders, what cannot be read is likely one more, or a link to one.
        return Owner(first if folders else first.rpartition(".")[0] or first, "", first)

    return [owner(entry) for entry in entries]


def _wrapping_folder(paths: list[Parts], problems_named: ProblemsNamed) -> str | None:
    """The one folder that holds all the work, unless it is a lone student's."""
    folders, files = _contents(paths)
    if files or len(folders) != 1:
        return None
    inner_folders, inner_files = _contents([parts[1:] for parts in paths if len(parts) > 1])
    solutions = {name for name in inner_files if not SCAFFOLDING.fullmatch(name)}
    names = [*inner_folders, *solutions] or [*inner_files]
    if len(names) < 2 and not inner_folders:
        return None
    return None if _are_one_students(names, problems_named) else folders.pop()


def _contents(paths: list[Parts]) -> tuple[set[str], set[str]]:
    """The folders, and the files of code, at the top."""
    return (
        {parts[0] for parts in paths if len(parts) > 1},
        {parts[0] for parts in paths if len(parts) == 1 and CODE_SUFFIX.search(parts[0])},
    )


def _are_one_students(names: list[str], problems_named: ProblemsNamed) -> bool:
    """A student names files for different problems; in a class, many may bear one's name."""
    named = [problems_named(name) for name in names]
    problems = [problem for found in named for problem in found]
    telling = sum(map(bool, named)) + sum(name.lower() in PROJECT_FOLDERS for name in names)
    return 2 * telling >= len(names) and len(set(problems)) == len(problems)
