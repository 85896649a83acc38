"""Putting a sweep together."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

Case = TypeVar("Case")


def distinct(cases: Iterable[Case]) -> Iterator[Case]:
    """Each the first time that it comes. Tiny cases are often drawn again by chance."""
    seen: set[str] = set()
    for case in cases:
        if (written := repr(case)) not in seen:
            seen.add(written)
            yield case
