"""Keys of a plain download that look like one student's several files or attempts."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable

from judge.classroom.intake.identity import listed

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = (
    rf"20\d\d ?\d\d ?\d\d|(?:20\d\d \d\d? \d\d?)|\d\d? \d\d? 20\d\d"
    rf"|(?:{_MONTH} \d\d?|\d\d? {_MONTH}) 20\d\d"
)
WHEN = re.compile(rf"\b(?:{_DATE})(?:[ t](?:at )?\d{{1,6}}(?: \d\d){{0,2}} ?(?:[ap]m|z)?)?\b")
WHICH = re.compile(
    r"\b(?:(?:v|version|attempt|try|submission|rev|part|q|question|problem|task|ex) ?\d\d?"
    r"|final|late|copy|fixed|updated|revised|resubmit(?:ted)?|resubmission)\b"
)
COUNTER = re.compile(r" [1-9]$")
ID = re.compile(r"\b(?!20\d\d\b)[a-z]?\d{4,}\b")
FULL_NAME = re.compile(r"[^\W\d]+(?: [^\W\d]+)+")
# More that share a word are a section or a team.
MAX_REPEATS = 8


def repeat_warnings(keys: list[str], problem_names: Iterable[str]) -> list[str]:
    names = sorted(map(_words, problem_names), key=len, reverse=True)
    problem = re.compile(rf"\b(?:{'|'.join(map(re.escape, names))})\b")

    def person(text: str) -> str:
        text = problem.sub(" ", _words(re.sub(r"\(\d{1,3}\)", " ", text)))
        return " ".join(WHICH.sub(" ", WHEN.sub(" ", text)).split())

    people = {key: person(key) for key in keys}
    groups = [
        *_alike(people, lambda key: [people[key]]),
        *_counted(people),
        *_telling(people, lambda key: ID.findall(people[key])),
        *_telling(people, lambda key: filter(FULL_NAME.fullmatch, map(person, _fields(key)))),
    ]
    if not groups:
        return []
    return [
        f"These may be one student's files, but each was graded as a student: {listed(groups[0])}. "
        f"In all, {len({key for group in groups for key in group}):,} names are like that. "
        "Give each student one folder, or add --layout plain if they are different students."
    ]


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))


def _fields(key: str) -> list[str]:
    return key.split(" - ") if " - " in key else []


def _alike(keys: Iterable[str], marks: Callable[[str], Iterable[str]]) -> list[list[str]]:
    groups = defaultdict(list)
    for key in sorted(keys):
        for mark in sorted(set(marks(key)) - {""}):
            groups[mark].append(key)
    return [group for group in groups.values() if 1 < len(group) <= MAX_REPEATS]


def _counted(people: dict[str, str]) -> list[list[str]]:
    """`a` and `a-1`, or `a-1`, `a-2` and `b-1`; but `team-1` and `team-2` alone are two."""
    stems = {key: COUNTER.sub("", person) for key, person in people.items()}
    numbered = {stems[key] for key in people if stems[key] != people[key]}
    return [
        group
        for group in _alike(people, lambda key: [stems[key]])
        if len(numbered) > 1 or any(stems[key] == people[key] for key in group)
    ]


def _telling(people: dict[str, str], marks: Callable[[str], Iterable[str]]) -> list[list[str]]:
    """By an id or a full name, where most keys have one that is not the whole class's."""
    found = {key: set(marks(key)) for key in people}
    shared = set.intersection(*found.values())
    own = {key: each - shared for key, each in found.items() if each - shared}
    return _alike(own, own.__getitem__) if 2 * len(own) > len(people) else []
