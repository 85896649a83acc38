"""Flags files that equal a known answer, or each other, where chance does not explain it."""

import re
from collections import defaultdict
from collections.abc import Sequence

from judge.classroom.intake.identity import listed
from judge.classroom.marking.similarity.ranking import Ranking
from judge.classroom.marking.similarity.shipped import Shipped
from judge.classroom.marking.similarity.solution import Solution

MAX_NAMED = 5
# A comment or a docstring, of more words than two people would choose alike.
REMARK = re.compile(r"""(?:#|\"\"\"|''')\s?(?:\w+[ ,.:;'-]{1,3}){5}""")
MAX_REMARK_LINE = 300


class Flags:
    """For one problem."""

    def __init__(self, problem: str, shipped: Shipped, ranking: Ranking) -> None:
        self._problem, self._shipped, self._ranking = problem, shipped, ranking
        self.by_student: dict[str, str] = {}
        self.warnings: list[str] = []

    def add(self, outline: str, alike: Sequence[Solution]) -> None:
        """These are the same but for names, comments and layout."""
        answer = self._shipped.answers.get(outline)
        if outline in self._shipped.starter_outlines:
            self._flag(alike, "the starter file")
        elif self._ranking.is_distinctive(alike[0]):
            self._flag(alike, answer.name if answer else None)
        else:
            self._flag_word_for_word(outline, alike)
            if len(alike) > self._ranking.largest_ring and self._ranking.is_long(alike[0]):
                self.warnings.append(
                    f"{len(alike):,} students have the same code for {self._problem}"
                    + (f" as {answer.name}" if answer else "")
                    + f", but for names, comments and layout: {listed([s.student for s in alike])}."
                    " What so many share is not counted as similarity. Check where it comes from."
                )

    def _flag_word_for_word(self, outline: str, alike: Sequence[Solution]) -> None:
        """Short code agrees by chance, but its comments do not."""
        answer = self._shipped.answers.get(outline)
        by_text: dict[str, list[Solution]] = defaultdict(list)
        for each in alike:
            by_text["\n".join(each.lines()).strip()].append(each)
        for text, same in by_text.items():
            own = {line.strip() for line in text.split("\n")} - self._shipped.starter_lines
            if any(REMARK.search(line[:MAX_REMARK_LINE]) for line in own):
                if answer and text == answer.source.strip():
                    self._flag(same, answer.name)
                elif len(same) <= self._ranking.largest_ring:
                    self._flag(same, None)

    def _flag(self, alike: Sequence[Solution], known: str | None) -> None:
        students = sorted(each.student for each in alike)
        for student in students if known or students[1:] else ():
            self.by_student[student] = f"same code as {known or _others(students, student)}"


def _others(students: list[str], student: str) -> str:
    named = [each for each in students[: MAX_NAMED + 1] if each != student][:MAX_NAMED]
    more = len(students) - 1 - len(named)
    return ", ".join(named) + f" and {more:,} more" * (more > 0)
