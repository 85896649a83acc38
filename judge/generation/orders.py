"""Puts drawn items into a pattern, such as sorted or alternating."""

from random import Random
from typing import Any

from judge.generation.style import Style

BRACKETS = ("()", "[]", "{}", "<>")
# These keep every item, so distinct items stay distinct.
REORDERINGS = ("sorted", "nearly sorted", "reversed", "mountain", "valley", "rotated")


def arranged(
    rng: Random, items: list[Any], order: str, style: Style, distinct: bool = False
) -> list[Any]:
    count = len(items)
    if order == "random" or count < 2:
        return items
    if order in REORDERINGS:
        return _reordered(rng, ascending(items), order)
    if order == "alternating":
        rising = ascending(items)
        if not (distinct or style.unique):
            return ([rising[0], rising[-1]] * count)[:count]
        items[::2], items[1::2] = rising[: (count + 1) // 2], rising[::-1][: count // 2]
        return items
    return items if distinct else _with_repeats(rng, items, order, style.width)


def with_flaw(rng: Random, items: list[Any], flaw: str, other: Any, distinct: bool) -> list[Any]:
    """One item becomes `other` or a copy of another, or two change places."""
    if not flaw or len(items) < 2:
        return items
    at = len(items) - 1 if flaw == "last" else rng.randrange(len(items))
    items, near = list(items), at - 1 if flaw == "last" else rng.randrange(len(items))
    if distinct or rng.random() < 0.2:
        items[at], items[near] = items[near], items[at]
    else:
        items[at] = items[near] if items[near] != items[at] and rng.random() < 0.6 else other
    return items


def ascending(items: list[Any]) -> list[Any]:
    try:
        return sorted(items)
    except TypeError:
        return sorted(items, key=repr)


def balanced_brackets(rng: Random, alphabet: list[str], count: int, order: str) -> list[str]:
    """Empty if the alphabet has no brackets. An odd count leaves one open."""
    pairs = [pair for pair in BRACKETS if pair[0] in alphabet and pair[1] in alphabet]
    opening = {"sorted": 1, "mountain": 1, "alternating": 0, "periodic": 0}.get(order, 0.5)
    letters: list[str] = []
    waiting: list[str] = []
    for pair in rng.choices(pairs, k=count) if pairs else ():
        if waiting and (len(waiting) >= count - len(letters) or rng.random() >= opening):
            letters.append(waiting.pop())
        else:
            letters.append(pair[0])
            waiting.append(pair[1])
    return letters


def _reordered(rng: Random, rising: list[Any], order: str) -> list[Any]:
    if order == "rotated":
        cut = rng.randrange(1, len(rising))
        return rising[cut:] + rising[:cut]
    if order == "nearly sorted":
        for at in range(1, len(rising)):
            if rng.random() < 0.3:
                rising[at - 1], rising[at] = rising[at], rising[at - 1]
    if order in ("reversed", "valley"):
        rising.reverse()
    return rising[::2] + rising[1::2][::-1] if order in ("mountain", "valley") else rising


def _with_repeats(rng: Random, items: list[Any], order: str, width: int) -> list[Any]:
    count, half = len(items), items[: (len(items) + 1) // 2]
    match order:
        case "equal":
            return items[:1] * count
        case "few distinct":
            return rng.choices(items[:width], k=count)
        case "skewed":
            return [items[0] if rng.random() < 0.75 else each for each in items]
        case "palindrome":
            return half + half[: count // 2][::-1]
        case "periodic":
            return (items[:width] * (count // width + 1))[:count]
        case "runs":
            run = max(2, count // (2 * width))
            return [items[at - at % run] for at in range(count)]
    return rng.sample((half * 2)[:count], count)
