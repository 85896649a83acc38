"""What browsers and course systems do to the name that a student gave a file."""

import re
import unicodedata
from collections.abc import Iterator
from fnmatch import fnmatchcase

# How a later copy of a file is told from the first.
_COPY = r"(?:-\d{1,4}| ?\(\d{1,4}\))"
COPY_NUMBER = re.compile(r"(?:-(\d{1,4})| ?\((\d{1,4})\))(?=(\.\w+)+$)")
# A browser adds the suffix of the type that it was sent: x.ipynb.json, or x.ipynb (1).txt.
_ADDED = rf"(?:{_COPY}{{0,2}}\.(?:txt|json)){{0,2}}{_COPY}?"
ADDED_SUFFIX = re.compile(rf"(?i)(\.py|\.ipynb){_ADDED}$")
CODE_SUFFIX = re.compile(rf"(?i)\.(?:(?:py|ipynb){_ADDED}|zip|tar\.gz|tgz|rar|7z)$")
# These are left on a file that was downloaded from one system, and handed in to another.
ADDED_PREFIX = re.compile(
    r"^(?:copy of |.*_assignsubmission_file_|.*_attempt_[-\d]{19}_|.* - |.*?_\d+_\d+_)", re.S
)
MAX_COPY_NUMBERS = 3


def is_code(name: str) -> bool:
    return bool(ADDED_SUFFIX.search(name))


def without_added_suffix(name: str) -> str:
    return ADDED_SUFFIX.sub(r"\1", name)


def ends_with(path: str, pattern: str) -> bool:
    """Whether the path's last parts are this name or glob, in any case."""
    parts, wanted = (_folded(each).split("/") for each in (path, pattern.removeprefix("./")))
    return len(parts) >= len(wanted) and all(
        part == want or fnmatchcase(part, want)
        for part, want in zip(parts[-len(wanted) :], wanted, strict=True)
    )


def was_named(path: str, pattern: str) -> bool:
    """Whether it had this name or glob, before anything was added. The suffix may be left out."""
    folder, _, name = _folded(path).rpartition("/")
    return any(ends_with(f"{folder}/{each}", pattern) for each in _earlier_names(name))


def _earlier_names(name: str) -> Iterator[str]:
    yield name
    name = without_added_suffix(name)
    for each in name, ADDED_PREFIX.sub("", name):
        for _ in range(MAX_COPY_NUMBERS + 1):
            yield from (each, each.rpartition(".")[0])
            each = COPY_NUMBER.sub("", each, count=1)


def _folded(path: str) -> str:
    return unicodedata.normalize("NFC", path).casefold().replace("\\", "/")
