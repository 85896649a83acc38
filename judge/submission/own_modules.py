"""Gathers the author's other files that a solution imports. They travel with it, as source."""

import contextlib
import importlib
import re
from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from msgspec.structs import replace

from judge.errors import InputError
from judge.submission.reading import (
    MAX_SOURCE_BYTES,
    TOO_MUCH_CODE,
    OwnModule,
    Submission,
    read_submission,
)

MAX_MODULES, MAX_LOOKUPS = 50, 2000
# The judge never parses a submission outside the sandbox. A false match only brings a file along.
IMPORT = re.compile(
    r"(?:^|[;:])[ \t]*+(?:lazy +)?(?:from[ \t]*+([\w.]{1,200}+)[ \t]*+)?import\b[ \t]*+"
    r"(\([^()]{0,4000}+\)|[^\n;#]{0,4000}+)",
    re.MULTILINE,
)
NAME = re.compile(r"\s*(\w+(?:\.\w+)*)")
# Python has these loaded before any file runs, so a file of the same name is not imported.
ALREADY_IMPORTED = frozenset(
    """
    __future__ bisect collections copy datetime functools heapq itertools json math operator random
    re sortedcontainers statistics string sys time typing
    """.split()  # noqa: SIM905
)
# From a path such as `tools/heap.py`, relative to the solution, to that file if there is one.
Find = Callable[[str], Submission | None]


def read_with_own_modules(path: Path, forbid: Collection[str] = ()) -> Submission:
    def beside(file: str) -> Submission | None:
        with contextlib.suppress(OSError):
            if (path.parent / file).is_file():
                try:
                    return read_submission(path.parent / file)
                except InputError as error:
                    return Submission(file, "", str(error))
        return None

    return with_own_modules(read_submission(path), beside, forbid)


def with_own_modules(
    submission: Submission, find: Find, forbid: Collection[str] = ()
) -> Submission:
    """Where `forbid` bans some of a module, its author may have been asked to write their own."""
    # A file named queue.py that imports `queue` means the standard module.
    itself = submission.name.removesuffix(".py")
    waiting = [name for name in _imported(submission.source, "") if name != itself]
    tried: set[str] = set()
    modules: list[OwnModule] = []
    room = MAX_SOURCE_BYTES - len(submission.source)
    while waiting and len(modules) < MAX_MODULES and len(tried) < MAX_LOOKUPS:
        name = waiting.pop(0)
        top = name.partition(".")[0]
        if name in tried or (top in ALREADY_IMPORTED and not _is_banned_in_part(top, forbid)):
            continue
        tried.add(name)
        stem = name.replace(".", "/")
        for file in f"{stem}/__init__.py", f"{stem}.py":
            if found := find(file):
                modules.append(OwnModule(file, _source_of(found, file, room)))
                room -= len(modules[-1].source)
                waiting += _imported(modules[-1].source, modules[-1].package)
                break
    return replace(submission, modules=tuple(modules))


def _is_banned_in_part(module: str, forbid: Collection[str]) -> bool:
    if not forbid:
        return False
    members = vars(importlib.import_module(module))
    names = {module, *members.get("__all__", members)}
    return any(entry.partition(".")[0] in names for entry in forbid)


def _source_of(found: Submission, file: str, room: int) -> str:
    """A file that cannot be used fails where it is imported, and only there."""
    defect = None if found.is_empty else found.defect
    if len(found.source) > room:
        defect = f"With {file}, the solution {TOO_MUCH_CODE}"
    return f"raise ImportError({defect!a})\n" if defect else found.source


def _imported(source: str, package: str) -> Iterator[str]:
    """Every name that may be a module's, with the packages above it."""
    for origin, listed in IMPORT.findall(source.replace("\\\n", " ")):
        level = len(origin) - len(origin.lstrip("."))
        parents = package.split(".") if level else []
        start = [*parents[: max(0, len(parents) - level + 1)], *origin.split(".")]
        items = re.sub(r"#.*", "", listed).strip("()").split(",")
        for item in items:
            name = NAME.match(item)
            parts = list(filter(None, [*start, *(name[1].split(".") if name else ())]))[:10]
            yield from (".".join(parts[: end + 1]) for end in range(len(parts)))
