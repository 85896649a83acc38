"""Whose each file is, from the way that a course system names its downloads."""

import contextlib
import re
from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from judge.classroom.archives import EMPTY_FOLDER, LEADS_OUTSIDE, Entry, Unreadable
from judge.classroom.identity import shared_start
from judge.storage.encoding import decode_text

MOODLE = re.compile(r"(?P<name>.*)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)", re.S)
BLACKBOARD = re.compile(
    r"(?P<head>.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)", re.S
)
RECEIPT_NAME = re.compile(r"^Name:(.{1,200}?)\(([^()\n]{1,100})\)\s*$", re.M)
MAX_RECEIPT_BYTES = 1 << 16
_CANVAS_NAME = r"(?P<name>.*?)(?P<late>_LATE)?_"
CANVAS = [
    re.compile(pattern, re.S)
    for pattern in (
        r"(?P<late>LATE_)?anon_(?P<id>[A-Za-z0-9]+)_(?:(?P<upload>\d{1,18})_)?(?P<file>.+)",
        # Real ids are long, and a short number is more likely part of a name.
        _CANVAS_NAME + r"(?P<id>\d{3,})_(?P<upload>\d{3,18})_(?P<file>.+)",
        _CANVAS_NAME + r"(?P<id>\d+)_(?P<upload>\d{1,18})_(?P<file>.+)",
        _CANVAS_NAME + r"(?P<id>\d+)_(?P<file>(?:text|link)\.html)",
    )
]
CODE_SUFFIX = re.compile(r"(?i)\.(py|py\.txt|ipynb|zip)$")
COURSE_FILE = re.compile(r"(?i)(readme|licen[cs]e|index|makefile)(\..*)?|.*\.(csv|ya?ml|xlsx|json)")


class Owner(NamedTuple):
    student: str
    name: str
    # The file's path as the student named it.
    own_path: str
    # Later attempts compare higher; so do later uploads of one file in an attempt.
    attempt: tuple[object, ...] = ()
    upload: int = 0
    late: bool | None = None
    submitted: datetime | None = None
    is_receipt: bool = False


Owners = list[Owner | None]


def owners_of(
    entries: list[Entry], layout: str | None, names_a_problem: Callable[[str], bool]
) -> tuple[str, Owners]:
    """The layout, found unless it is given, and an owner or None for each entry."""
    for name, read in SYSTEMS.items():
        if layout in (name, None):
            owners = read(entries)
            if layout or _accounts_for(entries, owners):
                return name, owners
    return "plain", _plain(entries, names_a_problem)


def is_system_download(entries: list[Entry]) -> bool:
    return any(_accounts_for(entries, read(entries)) for read in SYSTEMS.values())


def _accounts_for(entries: list[Entry], owners: Owners) -> bool:
    files = [
        (entry, owner) for entry, owner in zip(entries, owners, strict=True) if not entry.is_debris
    ]
    owned = [(entry, owner) for entry, owner in files if owner]
    # In students' own folders, names that happen to fit would give fewer students than folders.
    folders = {entry.parts[: -1 - owner.own_path.count("/")] for entry, owner in owned}
    students = {owner.student for _, owner in owned}
    return bool(owned) and 2 * len(owned) >= len(files) and len(folders) <= max(2, len(students))


def _first_match(entry: Entry, *patterns: re.Pattern[str]) -> tuple[re.Match[str], str] | None:
    """The outermost part of the path that fits, and the student's own path from there on."""
    for position, part in enumerate(entry.parts):
        for pattern in patterns:
            if found := pattern.fullmatch(part[:400]):
                return found, "/".join(filter(None, (found["file"], *entry.parts[position + 1 :])))
    return None


def _moodle(entries: list[Entry]) -> Owners:
    matches = (_first_match(entry, MOODLE) for entry in entries)
    return [Owner(each[0]["id"], each[0]["name"], each[1]) if each else None for each in matches]


def _canvas(entries: list[Entry]) -> Owners:
    def owner(found: re.Match[str], own_path: str) -> Owner:
        fields, late = found.groupdict(), bool(found["late"])
        upload = int(fields.get("upload") or 0)
        return Owner(found["id"], fields.get("name") or "", own_path, (late,), upload, late)

    matches = (_first_match(entry, *CANVAS) for entry in entries)
    return [owner(*each) if each else None for each in matches]


def _blackboard(entries: list[Entry]) -> Owners:
    matches = [_first_match(entry, BLACKBOARD) for entry in entries]
    heads = sorted({each[0]["head"] for each in matches if each})
    # Both may hold underscores, so the assignment's name is what all the heads share.
    shared = shared_start(heads).rpartition("_")[0]
    people = {head: (head.removeprefix(f"{shared}_"), "") for head in heads}
    for entry, each in zip(entries, matches, strict=True):
        if each and not each[1] and (person := _person_on_receipt(entry, each[0]["head"])):
            people[each[0]["head"]] = person

    def owner(found: re.Match[str], own_path: str) -> Owner | None:
        try:
            submitted = datetime.strptime(found["time"], "%Y-%m-%d-%H-%M-%S")
        except ValueError:
            return None
        student, name = people[found["head"]]
        return Owner(student, name, own_path, (submitted,), 0, None, submitted, not own_path)

    return [owner(*each) if each else None for each in matches]


def _person_on_receipt(receipt: Entry, head: str) -> tuple[str, str] | None:
    if receipt.size <= MAX_RECEIPT_BYTES and not receipt.hazard:
        with contextlib.suppress(Unreadable):
            found = RECEIPT_NAME.search(decode_text(receipt.read()))
            if found and head.endswith(f"_{found[2]}"):
                return found[2], found[1].strip()
    return None


def _plain(entries: list[Entry], names_a_problem: Callable[[str], bool]) -> Owners:
    paths = [entry.parts for entry in entries if not entry.is_debris and not _escapes(entry)]
    depth = 0
    while _is_wrapped([parts[depth:] for parts in paths], names_a_problem):
        depth += 1
    in_folders = any(len(parts) > depth + 1 for parts in paths)
    folders = {parts[depth] for parts in paths if len(parts) > depth + 1}

    def owner(entry: Entry) -> Owner | None:
        first, *rest = entry.parts[depth:] or ("..",)
        if entry.is_debris or first == ".." or (_escapes(entry) and first not in folders):
            return None
        if rest or entry.hazard == EMPTY_FOLDER:
            return Owner(first, "", "/".join(rest))
        if CODE_SUFFIX.search(first):
            return Owner(CODE_SUFFIX.sub("", first), "", first)
        if in_folders or COURSE_FILE.fullmatch(first):
            return None
        return Owner(first.rpartition(".")[0] or first, "", first)

    return [owner(entry) for entry in entries]


def _escapes(entry: Entry) -> bool:
    return entry.hazard == LEADS_OUTSIDE


def _is_wrapped(paths: list[tuple[str, ...]], names_a_problem: Callable[[str], bool]) -> bool:
    """Whether all lies in one folder that is not itself a student's."""
    paths = [
        parts for parts in paths if len(parts) > 1 or not COURSE_FILE.fullmatch("".join(parts))
    ]
    if not paths or any(len(parts) < 2 or parts[0] != paths[0][0] for parts in paths):
        return False
    files = [parts[1] for parts in paths if len(parts) == 2 and CODE_SUFFIX.search(parts[1])]
    folders = {parts[1] for parts in paths if len(parts) > 2}
    if folders and (len(folders) > 1 or not files):
        return True
    return len(files) + len(folders) > 1 and not any(map(names_a_problem, files))


SYSTEMS: dict[str, Callable[[list[Entry]], Owners]] = {
    "moodle": _moodle,
    "blackboard": _blackboard,
    "canvas": _canvas,
}
