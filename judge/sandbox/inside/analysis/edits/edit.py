"""An edit, as replacements of stretches of text."""

import itertools
from collections.abc import Iterable
from typing import NamedTuple

# From one offset in the text to another, and what goes there.
Splice = tuple[int, int, str]


class Edit(NamedTuple):
    cost: float
    splices: tuple[Splice, ...]
    # Those that a learner should look at.
    lines: tuple[int, ...]
    # Equal for edits that mend the same slip in different places.
    slip: str = ""
    # Without what its line adds, by how little it is suspected.
    own_cost: float = 0.0
    # What it replaces, and within what. A slip tends to be repeated in like places.
    place: str = ""


def applied(text: str, splices: Iterable[Splice]) -> str:
    for start, end, new in sorted(splices, reverse=True):
        text = text[:start] + new + text[end:]
    return text


def overlap(splices: Iterable[Splice]) -> bool:
    ordered = sorted(splices)
    return any(a[1] > b[0] or a[0] == b[0] for a, b in itertools.pairwise(ordered))
