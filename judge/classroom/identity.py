"""Finds the student that a roster, gradebook or assignment means."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import takewhile


class Directory:
    """An id may differ from a student's key by case, leading zeros or a prefix that all share."""

    def __init__(self, students: Iterable[str]) -> None:
        self._students = set(students)
        prefix = shared_start(self._students)
        cuts = [0, *(found.end() for found in re.finditer(r"[-_ ]", prefix))]
        self._loosely: dict[str, set[str]] = defaultdict(set)
        for student in self._students:
            for cut in cuts:
                self._loosely[loose(student[cut:])].add(student)

    def find(self, written: str) -> str | None:
        if written in self._students:
            return written
        candidates = self._loosely.get(loose(written), ())
        return next(iter(candidates)) if len(candidates) == 1 else None


def shared_start(names: Iterable[str]) -> str:
    alike = takewhile(lambda letters: len(set(letters)) == 1, zip(*names, strict=False))
    return "".join(letters[0] for letters in alike)


def loose(identifier: str) -> str:
    """Spreadsheets drop leading zeros, and may add a decimal point."""
    number = re.fullmatch(r"0*(\d+?)(?:[.,]0+)?", identifier)
    return number[1] if number else identifier.casefold()
