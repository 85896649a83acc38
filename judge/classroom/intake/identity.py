"""Finds the student that a roster, gradebook or assignment means."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import takewhile

MAX_LISTED = 10
SEPARATOR = re.compile(r"[-_ ]")


class Directory:
    """An id may differ from a key by case, leading zeros, or a prefix or suffix that most share."""

    def __init__(self, students: Iterable[str]) -> None:
        self._students = set(students)
        prefixes = _common_prefixes(self._students)
        suffixes = [each[::-1] for each in _common_prefixes({key[::-1] for key in self._students})]
        self._loosely: dict[str, set[str]] = defaultdict(set)
        for student in self._students:
            for prefix in prefixes:
                for suffix in suffixes:
                    self._loosely[loose(student.removeprefix(prefix).removesuffix(suffix))].add(
                        student
                    )

    def find(self, written: str) -> str | None:
        if written in self._students:
            return written
        candidates = self._loosely.get(loose(written), ()) if written else ()
        return next(iter(candidates)) if len(candidates) == 1 else None

    def find_all(self, ids: Iterable[str]) -> dict[str, str]:
        """From id to student. A loose match counts only if no other id wants the same student."""
        found = {written: student for written in ids if (student := self.find(written))}
        claims = Counter(found.values())
        return {
            written: student
            for written, student in found.items()
            if written == student or claims[student] == 1
        }


def _common_prefixes(keys: set[str]) -> list[str]:
    """Those of most keys, not all, so that one stray folder does not hide them."""
    counts = Counter(key[: found.end()] for key in keys for found in SEPARATOR.finditer(key))
    return ["", *(prefix for prefix, count in counts.items() if 2 * count > len(keys))]


def shared_start(names: Iterable[str]) -> str:
    alike = takewhile(lambda letters: len(set(letters)) == 1, zip(*names, strict=False))
    return "".join(letters[0] for letters in alike)


def loose(identifier: str) -> str:
    """Spreadsheets drop leading zeros, and may add a decimal point."""
    number = re.fullmatch(r"0*(\d+?)(?:[.,]0+)?", identifier)
    return number[1] if number else unicodedata.normalize("NFC", identifier).casefold()


def listed(students: list[str]) -> str:
    more = len(students) - MAX_LISTED
    return ", ".join(students[:MAX_LISTED]) + f" and {more:,} more" * (more > 0)
