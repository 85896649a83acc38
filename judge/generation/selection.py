"""Which candidates are worth keeping: those with new branches, and those with rarer answers."""

import itertools
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from judge.generation.candidates import Candidate

Item = TypeVar("Item")


def with_new_branches(candidates: Iterable[Candidate]) -> list[Candidate]:
    """Each that is the first to take some branch so many times, on the way to such an answer."""
    return first_to_show(
        candidates, lambda each: itertools.product((each.answer_class,), (-1, *each.branches))
    )


def first_to_show(
    items: Iterable[Item], features: Callable[[Item], Iterable[Hashable]]
) -> list[Item]:
    seen: set[Hashable] = set()
    kept = []
    for item in items:
        before = len(seen)
        seen.update(features(item))
        if len(seen) > before:
            kept.append(item)
    return kept


def rarest_first(candidates: list[Candidate]) -> list[Candidate]:
    """Any first part has the classes of answer, and in each the paths, as evenly as it can."""
    by_path = in_turn(candidates, lambda each: (each.branches, repr(each.answer)))
    ordinary = itertools.count()
    # Ordinary answers say the most, so they get three turns for each of the others' one.
    return in_turn(
        by_path,
        lambda each: next(ordinary) % 3 if each.answer_class == "ordinary" else each.answer_class,
    )


def in_turn(items: Iterable[Item], key: Callable[[Item], Hashable]) -> list[Item]:
    """The first with each key, then the second with each, and so on."""
    turns: dict[Hashable, int] = {}
    ranked = []
    for item in items:
        kind = key(item)
        turn = turns[kind] = turns.get(kind, 0) + 1
        ranked.append((turn, item))
    return [item for _, item in sorted(ranked, key=lambda each: each[0])]
