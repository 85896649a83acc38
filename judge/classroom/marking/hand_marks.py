"""Keeps the instructor's sheet of marks in step with the class, from one run to the next."""

from collections.abc import Mapping
from typing import NamedTuple

from judge.classroom.intake.assignment import Assignment
from judge.classroom.intake.handins import HandIn
from judge.classroom.intake.identity import listed
from judge.classroom.intake.marks_sheet import (
    CSV_FILE,
    ROWS_TO_ADD_FILE,
    WORKBOOK_FILE,
    Entry,
    Mark,
    find_sheet,
    new_sheet,
    unread_sheets,
)
from judge.classroom.marking.mark_rows import FindStudent, Key, MarkRows, listed_work
from judge.classroom.marking.store import Files, KeptMark, Store
from judge.errors import LocatedError
from judge.storage.cache import digest


class GivenMark(NamedTuple):
    points: float | None
    comment: str
    # Other code is graded now than when it was given.
    is_outdated: bool


class HandMarks:
    """Read before any judging, so that a bad cell is found at once."""

    def __init__(self, store: Store, assignment: Assignment) -> None:
        self._store, self._points = store, assignment.points
        self._sheet = find_sheet(store.out, max(self._points.values()))
        self._kept = {(each.student, each.problem): each for each in store.marks()}
        self._now: dict[Key, KeptMark] = {}
        self.files: Files = {}
        self.warnings = [
            f"{name} is not read. Marks count only in {CSV_FILE} or {WORKBOOK_FILE}."
            for name in unread_sheets(store.out)
        ]

    def for_class(
        self, names: Mapping[str, str], find: FindStudent, handins: Mapping[str, HandIn]
    ) -> dict[Key, GivenMark]:
        """`names` has every student's. Those who have no row yet are given one."""
        if self._sheet:
            marks = self._matched(names, find)
        else:
            marks = {key: _mark_of(each) for key, each in self._kept.items()}
        keys = [(student, problem) for student in names for problem in self._points]
        for key in keys:
            self._now[key] = self._to_keep(key, marks.get(key, Mark()), handins.get(key[0]))
        if self._sheet:
            self._add_rows([_entry(key, names, Mark()) for key in keys if key not in marks])
        else:
            self._create(keys, names, marks)
        given = {key: each for key, each in self._now.items() if _mark_of(each).is_given}
        before = [key for key in keys if key in self._kept and _mark_of(self._kept[key]).is_given]
        if gone := [key for key in before if key not in given]:
            self.warnings.append(
                f"The marks of {listed_work(gone)} are no longer in the sheet, so no longer count."
            )
        return {
            key: GivenMark(each.points, each.comment, each.marked_code != each.graded_code)
            for key, each in given.items()
        }

    def remember(self) -> None:
        """Once the report is written: it shows the code that the next marks will be for."""
        self._store.keep_marks(self._now.values())

    def _to_keep(self, key: Key, mark: Mark, handin: HandIn | None) -> KeptMark:
        chosen = handin.chosen.get(key[1]) if handin else None
        code = digest(*chosen.submission.code) if chosen else ""
        marked = code
        if kept := self._kept.get(key):
            marked = kept.marked_code if _mark_of(kept) == mark else kept.graded_code
        return KeptMark(*key, mark.points, mark.comment, mark.checked, marked, code)

    def _matched(self, names: Mapping[str, str], find: FindStudent) -> dict[Key, Mark]:
        assert self._sheet
        path, entries = self._sheet.path, self._sheet.entries
        rows = MarkRows(names, find, self._points, set(self._kept), entries)
        found: dict[Key, Entry] = {}
        for entry in entries:
            try:
                if key := rows.key_of(entry):
                    first = found.setdefault(key, entry)
                    if first is not entry and (first.mark.is_given or entry.mark.is_given):
                        raise ValueError(
                            f"{listed_work([key])} also has the row on line {first.line}. "
                            "Keep one, or correct its id."
                        )
            except ValueError as error:
                raise LocatedError(path, entry.line, str(error)) from None
        for key, entry in found.items():
            # Under a new key too, a mark is for the code that was shown when it was given.
            if kept := self._kept.get((rows.former_student(entry), key[1])):
                self._kept.setdefault(key, kept)
        absent = [key for key in found if key[0] not in names or key[1] not in self._points]
        if unused := [key for key in absent if found[key].mark.is_given]:
            self.warnings.append(
                f"{path.name} has marks for {listed_work(unused)}, which this run does not grade. "
                "They stay in the sheet."
            )
        if warning := self._sheet.encoding_warning:
            self.warnings.append(warning)
        if self._sheet.is_open:
            self.warnings.append(
                f"{path.name} is open in a spreadsheet. Only what is saved counts."
            )
        return {key: entry.mark for key, entry in found.items()}

    def _add_rows(self, entries: list[Entry]) -> None:
        assert self._sheet
        if entries and not self._sheet.append(entries):
            self.files = {ROWS_TO_ADD_FILE: lambda: new_sheet(entries)}
            students = list(dict.fromkeys(each.student for each in entries))
            self.warnings.append(
                f"{self._sheet.path.name} lacks rows for {listed(students)}, and was left alone. "
                f"Copy them into it from {ROWS_TO_ADD_FILE}."
            )

    def _create(self, keys: list[Key], names: Mapping[str, str], marks: dict[Key, Mark]) -> None:
        given = [key for key, mark in marks.items() if mark.is_given]
        entries = (
            _entry(key, names, marks.get(key, Mark())) for key in dict.fromkeys(keys + given)
        )
        self._store.hand_over(CSV_FILE, new_sheet(entries))
        if given:
            self.warnings.append(
                f"{CSV_FILE} was missing, so it was written again with the last run's marks. "
                "To drop a mark, clear its cells."
            )


def _entry(key: Key, names: Mapping[str, str], mark: Mark) -> Entry:
    return Entry(key[0], names.get(key[0], ""), key[1], mark)


def _mark_of(kept: KeptMark) -> Mark:
    return Mark(kept.points, kept.comment, kept.checked)
