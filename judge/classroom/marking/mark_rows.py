"""Whose each row in the instructor's sheet of marks is."""

import functools
import unicodedata
from collections.abc import Callable, Mapping

from judge.classroom.intake.formulas import as_text
from judge.classroom.intake.identity import Directory, listed
from judge.classroom.intake.marks_sheet import Entry, as_id
from judge.classroom.intake.sheets import heading

# A student and a problem.
Key = tuple[str, str]
# From any id of a student's to their key.
FindStudent = Callable[[str], str | None]


class MarkRows:
    """A row with a mark must be clear; any other is passed over."""

    def __init__(
        self,
        names: Mapping[str, str],
        find: FindStudent,
        points: Mapping[str, float],
        earlier: set[Key],
        entries: list[Entry],
    ) -> None:
        self._names, self._points, self._find = names, points, functools.cache(find)
        former = sorted({student for student, _ in earlier})
        self._former = Directory(former)
        self._by_cell = {_as_read(each): each for each in (*former, *names)}
        self._by_cell |= {each: each for each in names}
        self._with_own_row = {self._by_cell.get(each.student.removeprefix("'")) for each in entries}
        self._by_name = {as_text(name): student for student, name in names.items() if name}
        problems = [*sorted({problem for _, problem in earlier}), *points]
        self._problems = {heading(each): each for each in problems}
        if len(points) == 1:
            self._problems[""] = next(iter(points))

    def key_of(self, entry: Entry) -> Key | None:
        student = self._student(entry.student.removeprefix("'"))
        problem = self._problems.get(heading(entry.problem.removeprefix("'")))
        if entry.mark.is_given:
            self._require_clear(entry, student, problem)
        return (student, problem) if student and problem else None

    def former_student(self, entry: Entry) -> str:
        """The key by which an earlier run knew the row's student."""
        return self._former.find(entry.student.removeprefix("'")) or ""

    def _student(self, written: str) -> str | None:
        exact = self._by_cell.get(written)
        if exact in self._names:
            return exact
        # Once they hand in, a missing student's key may become a folder's name or a user id.
        near = self._find(written)
        if near and not (exact and near in self._with_own_row):
            return near
        return exact or self._former.find(written)

    def _require_clear(self, entry: Entry, student: str | None, problem: str | None) -> None:
        if not student:
            fault = (
                f"`{entry.student}` is no student's key" if entry.student else "It has no student"
            )
            raise ValueError(f"{fault}. Copy the key from grades.csv, or clear this row's mark.")
        if not problem:
            raise ValueError(
                f"In the row of {student}: `{entry.problem}` is not a problem. "
                f"Write one of {', '.join(self._points)}."
            )
        name = as_text(self._names.get(student, ""))
        if name and entry.name != name and (other := self._by_name.get(entry.name)):
            raise ValueError(
                f"This row has the key of {student} and the name of {other}. "
                "If only some columns were sorted, undo that. Otherwise, correct one of the two."
            )
        if abs(entry.mark.points or 0) > (out_of := self._points.get(problem, float("inf"))):
            raise ValueError(
                f"In the row of {student}: {problem} is worth {out_of:g} points in all. "
                f"Write a number from -{out_of:g} to {out_of:g}."
            )


def listed_work(keys: list[Key]) -> str:
    return listed([f"{student} ({problem})" for student, problem in keys])


def _as_read(student: str) -> str:
    return unicodedata.normalize("NFC", as_id(student).removeprefix("'")).strip()
