"""Whose each file is, from the way that a course system names its downloads."""

import contextlib
import re
from collections.abc import Callable, Iterable
from datetime import datetime
from itertools import takewhile
from typing import NamedTuple

from judge.classroom.intake import brightspace
from judge.classroom.intake.archives import Entry, Parts, Unreadable
from judge.classroom.intake.file_names import CODE_SUFFIX
from judge.classroom.intake.identity import shared_start
from judge.storage.encoding import decode_text

MOODLE = re.compile(r"(?P<name>.*?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)", re.S)
BLACKBOARD = re.compile(
    r"(?P<head>.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)", re.S
)
RECEIPT_NAME = re.compile(r"^Name:(.{1,200}?)\(([^()\n]{1,100})\)\s*$", re.M)
MAX_RECEIPT_BYTES = 1 << 16
# Never 01 or 03, which are sections or months.
_NUMBER = r"[1-9][0-9]?|[0-9]{3,18}"
_AFTER_NAME = (
    rf"(?P<late>_LATE)?_(?P<id>{_NUMBER})_"
    rf"(?:(?P<upload>{_NUMBER})_|(?=(?:text|link)\.html$))(?P<file>.+)"
)
CANVAS = re.compile(r"(?P<name>.*?)" + _AFTER_NAME, re.S)
CANVAS_NUMBERED_NAME = re.compile(r"(?P<name>.*?_\d\d?)" + _AFTER_NAME, re.S)
CANVAS_ANONYMOUS = re.compile(
    r"(?P<late>LATE_)?anon_(?!LATE_)(?P<id>[A-Za-z0-9]+)_(?:(?P<upload>\d{1,18})_)?(?P<file>.+)",
    re.S,
)
# Its name never holds an assignment's two numbers: what follows those is a student's choice.
CANVAS_QUIZ = re.compile(
    r"(?P<name>(?:(?!_\d+_\d+_).)*?)_?(?P<id>\d{1,18})"
    r"_question_(?P<question>\d+)_(?P<upload>\d{1,18})_(?P<file>.+)",
    re.S,
)
CANVAS_FORMS = (CANVAS_ANONYMOUS, CANVAS_QUIZ, CANVAS)
MAX_NAME_LENGTH = 400
# As Canvas and Moodle name what was typed into the page.
TEXT_ENTRY = re.compile(r"(?:text|link|onlinetext)\.html")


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
    # Of a quiz, which takes one file for each.
    question: str = ""
    # A student number or username that Brightspace shows beside its own id.
    number: str = ""


Owners = list[Owner | None]


class _Fit(NamedTuple):
    """The part of a path that a system named."""

    found: re.Match[str]
    folder: Parts
    below: Parts

    @property
    def own_path(self) -> str:
        return "/".join(filter(None, (self.found["file"], *self.below)))


def detect_system(entries: list[Entry]) -> str | None:
    """The one that finds the most students, if they outnumber the work that it leaves over."""
    code = _code_among(entries)
    depth = len(_shared_folder(code))
    counts = {}
    for system, read in SYSTEMS.items():
        owned = {
            entry.parts: owner.student
            for entry, owner in zip(entries, read(entries), strict=True)
            if owner and not entry.is_debris
        }
        students = len(set(owned.values()))
        strays = len({parts[depth] for parts in code if parts not in owned})
        is_likely = students >= strays and any(parts in owned for parts in code)
        if is_likely and (system != "canvas" or (students > strays and _is_canvas(entries))):
            counts[system] = students
    return max(counts, key=lambda system: counts[system], default=None)


def is_an_upload(entry: Entry) -> bool:
    """Whether it is named as some student's, in any system."""
    return bool(_first_fit(entry, MOODLE, BLACKBOARD, brightspace.UPLOAD, *CANVAS_FORMS))


def _code_among(entries: list[Entry]) -> list[Parts]:
    """Or every file, if none is code."""
    paths = [entry.parts for entry in entries if not entry.is_debris]
    return [parts for parts in paths if CODE_SUFFIX.search(parts[-1])] or paths


def _shared_folder(paths: Iterable[Parts]) -> Parts:
    levels = zip(*(parts[:-1] for parts in paths), strict=False)
    return tuple(names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels))


def _first_fit(entry: Entry, *patterns: re.Pattern[str], start: int = 0) -> _Fit | None:
    """The outermost, since a student chooses the names further in."""
    for position, part in enumerate(entry.parts[start:], start):
        # A resource fork or a lock file repeats the name of its file.
        if entry.is_debris and part.startswith(("._", ".~", "~$")):
            break
        for pattern in patterns:
            if found := pattern.fullmatch(part[:MAX_NAME_LENGTH]):
                return _Fit(found, entry.parts[:position], entry.parts[position + 1 :])
    return None


def _moodle(entries: list[Entry]) -> Owners:
    fits = (_first_fit(entry, MOODLE) for entry in entries)
    return [
        Owner(fit.found["id"], fit.found["name"], fit.own_path) if fit else None for fit in fits
    ]


def _canvas(entries: list[Entry]) -> Owners:
    def owner(fit: _Fit) -> Owner:
        fields = fit.found.groupdict()
        late, question = bool(fields.get("late")), fields.get("question", "")
        return Owner(
            *(fields["id"], fields.get("name", ""), fit.own_path),
            attempt=(late,),
            upload=int(fields["upload"] or 0),
            # A quiz's names never say.
            late=None if question else late,
            question=question,
        )

    return [owner(fit) if fit else None for fit in _canvas_fits(entries)]


def _canvas_fits(entries: list[Entry]) -> list[_Fit | None]:
    # A folder around everything is nobody's upload, even if it is named like cs_101_2026_hw.
    wrapper = _shared_folder(_code_among(entries))
    fits = [
        _first_fit(
            entry,
            *CANVAS_FORMS,
            start=len(wrapper) if entry.parts[: len(wrapper)] == wrapper else 0,
        )
        for entry in entries
    ]
    lengths = [len(fit.found["id"]) for fit in fits if fit]
    if 2 * sum(length > 2 for length in lengths) < len(lengths):
        return fits

    def reread(fit: _Fit) -> _Fit:
        """Among long ids, a short number just before another is the end of a name."""
        found = CANVAS_NUMBERED_NAME.fullmatch(fit.found.string)
        is_in_name = found and found.end("name") == fit.found.end("id") and len(found["id"]) > 2
        return fit._replace(found=found) if found and is_in_name else fit

    return [reread(fit) if fit else None for fit in fits]


def _is_canvas(entries: list[Entry]) -> bool:
    """Two numbers in a name may also be a course and a year, or a date."""
    pairs = zip(entries, _canvas_fits(entries), strict=True)
    fits = [fit for entry, fit in pairs if fit and not entry.is_debris]
    ids = {fit.found["id"] for fit in fits}
    people = {(fit.found["id"], fit.found.groupdict().get("name")) for fit in fits}
    uploads = {(fit.found["id"], fit.found["upload"]) for fit in fits}
    files = {(fit.folder, CODE_SUFFIX.sub("", fit.found.string)) for fit in fits}
    is_a_shared_prefix = len({name for _, name in people}) == 1 and len(files) > len(uploads)
    is_anonymous = all(name is None for _, name in people)
    return (
        len(people) < 2 * len(ids)
        and (is_anonymous or not is_a_shared_prefix)
        and len({fit.folder for fit in fits}) <= max(2, len(ids))
    )


def _blackboard(entries: list[Entry]) -> Owners:
    fits = [_first_fit(entry, BLACKBOARD) for entry in entries]
    people = {}
    for entry, fit in zip(entries, fits, strict=True):
        if fit and not fit.own_path and (person := _person_on_receipt(entry, fit.found["head"])):
            people[fit.found["head"]] = person
    # Both may hold underscores. Without a receipt, the title is what all the heads share.
    titles = [head.removesuffix(student) for head, (student, _) in people.items()]
    heads = {fit.found["head"] for fit in fits if fit}
    title = titles[0] if titles else f"{shared_start(heads).rpartition('_')[0]}_"

    def owner(fit: _Fit) -> Owner | None:
        try:
            submitted = datetime.strptime(fit.found["time"], "%Y-%m-%d-%H-%M-%S")
        except ValueError:
            return None
        head, own_path = fit.found["head"], fit.own_path
        student, name = people.get(head) or (head.removeprefix(title) or head, "")
        return Owner(student, name, own_path, (submitted,), 0, None, submitted, not own_path)

    return [owner(fit) if fit else None for fit in fits]


def _person_on_receipt(receipt: Entry, head: str) -> tuple[str, str] | None:
    if receipt.size <= MAX_RECEIPT_BYTES and not receipt.hazard:
        with contextlib.suppress(Unreadable):
            found = RECEIPT_NAME.search(decode_text(receipt.read()))
            if found and head.endswith(f"_{found[2]}"):
                return found[2], found[1].strip()
    return None


def _brightspace(entries: list[Entry]) -> Owners:
    fits = [_first_fit(entry, brightspace.UPLOAD) for entry in entries]
    names = [fit.found for fit in fits if fit]
    people = brightspace.numbers_and_names({found["who"] for found in names})
    times = {when: brightspace.time_of(when) for when in {found["when"] for found in names}}
    # An attempt with no time could be a student's first, or their last.
    unordered = {found["id"] for found in names if not times[found["when"]]}

    def owner(fit: _Fit) -> Owner:
        student, submitted = fit.found["id"], times[fit.found["when"]]
        number, name = people[fit.found["who"]]
        attempt = () if student in unordered else (submitted,)
        return Owner(student, name, fit.own_path, attempt, submitted=submitted, number=number)

    return [owner(fit) if fit else None for fit in fits]


SYSTEMS: dict[str, Callable[[list[Entry]], Owners]] = {
    "moodle": _moodle,
    "blackboard": _blackboard,
    "brightspace": _brightspace,
    "canvas": _canvas,
}
