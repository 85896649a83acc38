"""Pairs two lists of students that share no key, as a Brightspace download and a roster do."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import NamedTuple

from judge.classroom.intake import brightspace
from judge.classroom.intake.download import Intake
from judge.classroom.intake.identity import Directory, listed, loose
from judge.classroom.intake.roster import BRIGHTSPACE_ID, Member


class Person(NamedTuple):
    name: str
    # Student numbers, usernames and addresses.
    ids: tuple[str, ...] = ()

    def called(self, student: str) -> str:
        return f"{self.name} ({student})" if self.name else student


def pair(rows: Mapping[int, Person], students: Mapping[str, Person]) -> dict[int, str]:
    """By an id that they share, or else by a name that no others who are left have."""
    found = _sole_pairs(rows, students, lambda each: (loose(at.lstrip("#")) for at in each.ids))
    taken = set(found.values())
    by_name = _sole_pairs(
        {at: each for at, each in rows.items() if at not in found},
        {key: each for key, each in students.items() if key not in taken},
        lambda each: [_name_words(each.name)],
    )
    # Where both lists have the same kind of id, two with different ids are namesakes.
    return found | {
        at: key for at, key in by_name.items() if not (found and rows[at].ids and students[key].ids)
    }


def enrol(roster: list[Member], intake: Intake, warn: Callable[[str], object]) -> list[Member]:
    """For Brightspace, whose user ids few rosters hold, each member takes their work's key."""
    if intake.layout != "brightspace" or not roster:
        return roster
    work = people_of([], intake)
    stated = _stated_user_ids(roster, work)
    if doubted := _named_for_another_row(roster, work, stated):
        warn(
            f"The roster's `Brightspace ID` gives {listed(doubted)}, though another row has the "
            "name on that work. The grades follow the ids, so check them before you upload."
        )
    free = {key: each for key, each in work.items() if key not in stated.values()}
    rows = {at: _person(each) for at, each in enumerate(roster) if at not in stated}
    keys = stated | pair(rows, free)
    taken = set(keys.values())
    strangers = [each.called(key) for key, each in work.items() if key not in taken]
    unplaced = [each.called(roster[at].id) for at, each in rows.items() if at not in keys]
    if strangers and unplaced:
        warn(
            f"The work of {listed(strangers)} fits no one row of the roster. It may be that of "
            f"{listed(unplaced)}, whose grades are blank. Give the roster a `Brightspace ID` "
            "column, and put each piece of work's number in its student's row."
        )
    clashes = Directory([*work, *taken]).find

    def placed(at: int, member: Member) -> Member:
        if at in keys:
            return member._replace(id=keys[at])
        # A student number may happen to be another student's user id.
        key = f"#{member.id}" if clashes(member.id) else member.id
        return member._replace(id=key, may_have_work=bool(strangers))

    return [placed(at, member) for at, member in enumerate(roster)]


def people_of(roster: list[Member], intake: Intake) -> dict[str, Person]:
    """By key, all that says who each student is."""
    is_an_id = intake.layout in ("plain", "blackboard")
    people = {
        each.student: Person(each.name, (each.student,) if is_an_id else each.numbers)
        for each in intake.handins
    }
    keys = Directory(people).find_all(member.id for member in roster)
    for member in roster:
        key, known = keys.get(member.id, member.id), _person(member)
        own = people.get(key, Person(""))
        people[key] = Person(known.name or own.name, (*own.ids, *known.ids))
    return people


def holder_of(written: str, members: Mapping[str, Member]) -> str | None:
    """The one student who has this id, in any of the roster's columns."""
    people = {key: _person(each) for key, each in members.items()}
    return pair({0: Person("", (written,))}, people).get(0)


def _person(member: Member) -> Person:
    return Person(member.name, tuple(text for name, text in member.ids if name != BRIGHTSPACE_ID))


def _stated_user_ids(roster: list[Member], work: Mapping[str, Person]) -> dict[int, str]:
    """From the column for them, or one that fits most of the class, and so not by chance."""
    columns: dict[str, dict[int, str]] = defaultdict(dict)
    for at, member in enumerate(roster):
        for name, text in member.ids:
            if name not in brightspace.ID_HEADINGS:
                columns[name][at] = loose(text)

    def agrees(at: int, key: str) -> bool:
        words = set(_name_words(roster[at].name))
        return key in work and (not words or words == set(_name_words(work[key].name)))

    stated: dict[int, str] = {}
    for name, ids in sorted(columns.items(), key=lambda each: each[0] == BRIGHTSPACE_ID):
        agreed = sum(agrees(at, key) for at, key in ids.items())
        if name == BRIGHTSPACE_ID or 2 * agreed > min(len(roster), len(work)):
            stated |= ids
    # One that two rows claim is neither's.
    claims = {at: Person("", (key,)) for at, key in stated.items()}
    return pair(claims, {key: Person("", (key,)) for key in stated.values()})


def _named_for_another_row(
    roster: list[Member], work: Mapping[str, Person], stated: Mapping[int, str]
) -> list[str]:
    """A name that merely differs is no sign of a slip: that is what the column is for."""
    names = [_name_words(each.name) for each in roster]
    known = set(filter(None, names))
    return [
        f"{roster[at].name or roster[at].id} the work of {work[key].called(key)}"
        for at, key in stated.items()
        if key in work and (name := _name_words(work[key].name)) != names[at] and name in known
    ]


def _sole_pairs(
    rows: Mapping[int, Person],
    students: Mapping[str, Person],
    marks: Callable[[Person], Iterable[Hashable]],
) -> dict[int, str]:
    """Those that share a mark with each other, and with nobody else in the other list."""
    holders = defaultdict(set)
    for key, student in students.items():
        for mark in filter(None, marks(student)):
            holders[mark].add(key)
    fits = {at: {key for mark in marks(row) for key in holders[mark]} for at, row in rows.items()}
    claims = Counter(key for keys in fits.values() for key in keys)
    return {at: key for at, keys in fits.items() for key in keys if len(keys) == claims[key] == 1}


def _name_words(name: str) -> tuple[str, ...]:
    """In any order, and without the accents and marks that a file's name may lose."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    plain = re.sub(r"[\u0300-\u036f'`\u2019]", "", letters)
    return tuple(sorted(re.findall(r"[^\s,._\-]+", plain)))
