"""Simpler versions of a case's arguments, led by their declared types and constraints."""

import math
from collections.abc import Callable, Iterator
from itertools import zip_longest
from typing import Any

from judge.problem.constraints import Constraints
from judge.problem.spec import Args, Signature
from judge.problem.types import ValueType

# Longer than this, editing items one by one would use up the calls for little gain.
MAX_EDITED_ITEMS = 24
Size = tuple[int, int, float, int]
Steps = Callable[[Any, ValueType, Constraints], Iterator[Any]]


def size_of(value: Any) -> Size:
    """Items, characters, magnitude, then spelling. Every step must lower it, so shrinking ends."""
    if isinstance(value, str):
        return (0, len(value), 0, sum(map(ord, value)))
    if isinstance(value, int | float):
        return (0, 0, abs(value), (value < 0) + 2 * (value != int(value)))
    if value is None:
        return (0, 0, -1, 0)
    parts = [size_of(item) for item in (value.values() if isinstance(value, dict) else value)]
    items, characters, magnitude, spelling = map(sum, zip((0, 0, 0, 0), *parts, strict=True))
    return (items + len(parts), characters, magnitude, spelling)


def smaller(args: Args, signature: Signature) -> Iterator[Args]:
    """With less in them, boldest first. They may break a constraint or a rule."""
    for steps in _removals, _edits:
        yield from _in_each_argument(args, signature, steps)


def plainer(args: Args, signature: Signature) -> Iterator[Args]:
    """Spelt with earlier letters: first everywhere at once, which keeps equal strings equal."""
    used = {letter for text in _strings(args) for letter in text}
    for alphabet in dict.fromkeys(
        found for each in signature.parameters for found in _alphabets(each.constraints)
    ):
        letters = sorted(used & set(alphabet))
        yield _respelt(args, dict(zip(map(ord, letters), sorted(alphabet), strict=False)))
        for letter in reversed(letters):
            for earlier in [each for each in sorted(alphabet) if each < letter][:3]:
                yield _respelt(args, {ord(letter): earlier})
    yield from _in_each_argument(args, signature, _respellings)


def _in_each_argument(args: Args, signature: Signature, steps: Steps) -> Iterator[Args]:
    for each in sorted(signature.parameters, key=lambda p: size_of(args[p.name]), reverse=True):
        for value in steps(args[each.name], each.value_type, each.constraints):
            yield {**args, each.name: value}


def _in_each_item(
    value: Any, declared: ValueType, limits: Constraints, steps: Steps
) -> Iterator[Any]:
    if not isinstance(value, list | dict) or len(value) > MAX_EDITED_ITEMS:
        return
    for at in value if isinstance(value, dict) else range(len(value)):
        position = at if declared.kind == "tuple" else 0
        for item in steps(value[at], declared.parts[position], limits.of_part(position)):
            changed = value.copy()
            changed[at] = item
            yield changed


def _removals(value: Any, declared: ValueType, limits: Constraints) -> Iterator[Any]:
    if value is None:
        return
    if declared.optional:
        yield None
    if declared.kind in ("str", "list", "dict"):
        items = list(value.items()) if isinstance(value, dict) else value
        rows = _spans(len(items), limits.min_length or 0)
        width = len(value[0]) if limits.same_length and value else 0
        columns = _spans(width, limits.of_part(0).min_length or 0)
        # Rows and columns take turns, so that a grid shrinks both ways at once.
        for row_span, column_span in zip_longest(rows, columns):
            if row_span:
                kept = items[: row_span[0]] + items[row_span[1] :]
                yield dict(kept) if isinstance(value, dict) else kept
            if column_span and declared.parts[0].kind != "dict":
                yield [row[: column_span[0]] + row[column_span[1] :] for row in value]
    if not limits.same_length:
        yield from _in_each_item(value, declared, limits, _removals)


def _spans(length: int, least: int) -> Iterator[tuple[int, int]]:
    """Stretches to cut out: all that may go, then halves of that, down to single items."""
    size = length - least
    while size > 0:
        for start in range(0, length, size):
            first = min(start, length - size)
            yield first, first + size
        size //= 2


def _edits(value: Any, declared: ValueType, limits: Constraints) -> Iterator[Any]:
    if value is True:
        yield False
    elif type(value) in (int, float):
        low = -math.inf if limits.min is None else limits.min
        high = math.inf if limits.max is None else limits.max
        nearest_zero = min(max(0, low), high)
        gap = value - nearest_zero
        while int(gap):
            yield type(value)(value - gap)
            gap = int(gap / 2)
        yield from (type(value)(int(value)), abs(value))
    yield from _in_each_item(value, declared, limits, _edits)


def _respellings(value: Any, declared: ValueType, limits: Constraints) -> Iterator[Any]:
    if isinstance(value, str) and len(value) <= MAX_EDITED_ITEMS:
        for at, letter in enumerate(value):
            for earlier in sorted(limits.alphabet or "ab")[:2]:
                if earlier < letter:
                    yield value[:at] + earlier + value[at + 1 :]
    yield from _in_each_item(value, declared, limits, _respellings)


def _alphabets(limits: Constraints) -> Iterator[str]:
    if limits.alphabet:
        yield limits.alphabet
    for inner in filter(None, (limits.items, limits.keys, *(limits.fields or ()))):
        yield from _alphabets(inner)


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)


def _respelt(args: Args, table: dict[int, str]) -> Args:
    def respell(value: Any) -> Any:
        if isinstance(value, dict):
            return {key.translate(table): respell(item) for key, item in value.items()}
        if isinstance(value, list):
            return [respell(item) for item in value]
        return value.translate(table) if isinstance(value, str) else value

    return {name: respell(value) for name, value in args.items()}
