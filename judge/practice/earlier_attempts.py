"""Comparing an earlier attempt with other text, and going back to it."""

import difflib
from collections.abc import Iterable
from typing import NamedTuple

from judge.practice.solution_folder import SolutionFolder


class ComparedLine(NamedTuple):
    # "-" for a line of the old text alone, "+" for one of the new alone, or a space.
    sign: str
    # From 1, in the text that has it. If both do, in the new.
    number: int


def compared(old: str, new: str) -> list[ComparedLine]:
    before, after = (text.removesuffix("\n").split("\n") for text in (old, new))
    lines = list[ComparedLine]()
    for kind, start, end, first, last in difflib.SequenceMatcher(None, before, after).get_opcodes():
        is_same = kind == "equal"
        lines += (ComparedLine("-", at + 1) for at in range(start, end) if not is_same)
        lines += (ComparedLine(" " if is_same else "+", at + 1) for at in range(first, last))
    return lines


def set_aside(
    solutions: SolutionFolder, name: str, text: str, kept_anyway: Iterable[str]
) -> str | None:
    """Before `text` is replaced. Gives the name of its copy, or None if it needs none."""
    if not text.strip() or any(text.rstrip() == each.rstrip() for each in kept_anyway):
        return None
    return solutions.keep_copy(name, text)
