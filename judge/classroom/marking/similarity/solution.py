"""A solution as it is compared: whose it is, and its features."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from judge.sandbox.inside.protocol import FEATURE


class Solution(NamedTuple):
    student: str
    # None for the class being graded.
    term: str | None
    # Each with its name. Lines are numbered on from one to the next.
    files: tuple[tuple[str, str], ...]
    packed: bytes

    @property
    def label(self) -> str:
        return self.student if self.term is None else f"{self.term}/{self.student}"

    def features(self) -> Iterator[tuple[int, int, int]]:
        """A hash, its line, and the line that defines its function or 0."""
        return unpacked(self.packed)

    def lines(self) -> list[str]:
        return [line for _, source in self.files for line in source.split("\n")]


def unpacked(packed: bytes) -> Iterator[tuple[int, int, int]]:
    """Any bytes will do, since a child is not trusted to send whole features."""
    return FEATURE.iter_unpack(packed[: len(packed) - len(packed) % FEATURE.size])


def on_lines(solutions: Iterable[Solution], lines: set[str]) -> set[int]:
    """The features that anybody has on one of these lines, which are stripped."""
    found: set[int] = set()
    for each in solutions:
        given = {number for number, line in enumerate(each.lines(), 1) if line.strip() in lines}
        found.update(feature for feature, line, _ in each.features() if line in given)
    return found
