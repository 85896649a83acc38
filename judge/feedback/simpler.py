"""Simpler versions of a case's arguments, led by their declared types and constraints."""

import functools
import math
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import permutations, zip_longest
from typing import Any

from judge.feedback.related import fitted, smaller_together, spans
from judge.feedback.smaller_nodes import (
    graph_without,
    random_list_without,
    smaller_trees,
    with_a_link_less,
)
from judge.problem.constraints import SIZED, Constraints
from judge.problem.model import Args
from judge.problem.signature import Signature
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
        return (0, 0, 0, 1)
    held = list(value.values()) if isinstance(value, dict) else value
    parts = map(size_of, held)
    items, characters, magnitude, spelling = map(sum, zip((0, 0, 0, 0), *parts, strict=True))
    # None is no item, so that a tree's size is that of its nodes.
    return (items + len(held) - held.count(None), characters, magnitude, spelling)


def smaller(args: Args, signature: Signature) -> Iterator[Args]:
    """With less in them, boldest first. They may break a constraint or a rule."""
    if signature.takes_raw_text:
        return
    alone = _in_each_argument(args, signature, _removals)
    # They take turns, since either kind may be the only one that is ever valid.
    for pair in zip_longest(smaller_together(args, signature), alone):
        yield from (fitted(each, signature) for each in pair if each)
    yield from (fitted(each, signature) for each in _in_each_argument(args, signature, _edits))
    yield from _with_one_less_of_each(args)


def _with_one_less_of_each(args: Args) -> Iterator[Args]:
    """A number and a list, where the failure needs them to match, as a capacity and calls do."""
    for (name, number), (other, items) in permutations(args.items(), 2):
        if (
            type(number) is int
            and isinstance(items, list)
            and 0 < number <= len(items) <= MAX_EDITED_ITEMS
        ):
            for at in range(len(items)):
                yield args | {name: number - 1, other: items[:at] + items[at + 1 :]}


def plainer(args: Args, signature: Signature) -> Iterator[Args]:
    """Spelt with earlier letters: first everywhere at once, which keeps equal strings equal."""
    if signature.takes_raw_text:
        return
    yield from _with_small_numbers(args, signature)
    yield from _with_equals_changed(args, signature)
    used = {
        letter for text in _scalars(args, signature) if isinstance(text, str) for letter in text
    }
    for alphabet in dict.fromkeys(
        found for each in signature.arguments for found in _alphabets(each.constraints)
    ):
        letters = sorted(used & set(alphabet))
        yield _respelt(
            args, signature, dict(zip(map(ord, letters), sorted(alphabet), strict=False))
        )
        for letter in reversed(letters):
            for earlier in [each for each in sorted(alphabet) if each < letter][:3]:
                yield _respelt(args, signature, {ord(letter): earlier})
    yield from _in_each_argument(args, signature, _respellings)


def _in_each_argument(args: Args, signature: Signature, steps: Steps) -> Iterator[Args]:
    for each in sorted(signature.arguments, key=lambda p: size_of(args[p.name]), reverse=True):
        for value in steps(args[each.name], each.value_type, each.constraints):
            yield {**args, each.name: value}


def _in_each_item(
    value: Any, declared: ValueType, limits: Constraints, steps: Steps
) -> Iterator[Any]:
    if not isinstance(value, list | dict) or len(value) > MAX_EDITED_ITEMS:
        return
    if declared.kind == "call":
        method = declared.methods.index(value[0])
        changes = _in_each_item(value[1:], declared.parts[method], limits.of_part(method), steps)
        yield from ([value[0], *arguments] for arguments in changes)
        return
    if declared.kind == "RandomNode":
        pairs = Constraints(items=Constraints(fields=(limits.of_part(0), Constraints())))
        yield from _in_each_item(value, declared.flat, pairs, steps)
        return
    for at in (
        value if isinstance(value, dict) else range(len(value) * (declared.kind != "GraphNode"))
    ):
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
    if declared.kind == "TreeNode":
        yield from smaller_trees(value)
    elif declared.kind in ("RandomNode", "GraphNode"):
        without = graph_without if declared.kind == "GraphNode" else random_list_without
        yield from (without(value, *span) for span in spans(len(value), limits.min_length or 0))
        yield from with_a_link_less(declared.kind, value)
    elif declared.kind in SIZED:
        items = list(value.items()) if isinstance(value, dict) else value
        rows = spans(len(items), limits.min_length or 0)
        width = len(value[0]) if limits.same_length and value else 0
        columns = spans(width, limits.of_part(0).min_length or 0)
        # Rows and columns take turns, so that a grid shrinks both ways at once.
        for row_span, column_span in zip_longest(rows, columns):
            if row_span:
                kept = items[: row_span[0]] + items[row_span[1] :]
                yield dict(kept) if isinstance(value, dict) else kept
            if column_span and declared.parts[0].kind != "dict":
                yield [row[: column_span[0]] + row[column_span[1] :] for row in value]
    if not limits.same_length:
        yield from _in_each_item(value, declared, limits, _removals)


def _edits(value: Any, declared: ValueType, limits: Constraints) -> Iterator[Any]:
    if value is True:
        yield False
    elif type(value) in (int, float):
        low = -math.inf if limits.min is None else limits.min
        high = math.inf if limits.max is None else limits.max
        yield from _towards(min(max(0, low), high), value)
    yield from _in_each_item(value, declared, limits, _edits)


def _towards(goal: float, value: Any) -> Iterator[Any]:
    gap = value - goal
    while int(gap):
        yield type(value)(value - gap)
        gap = int(gap / 2)
    yield from (type(value)(int(value)), abs(value))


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
    for inner in limits.inner:
        yield from _alphabets(inner)


def _with_small_numbers(args: Args, signature: Signature) -> Iterator[Args]:
    """All the ints at once, in the same order, which keeps equal ones equal."""
    numbers = sorted({each for each in _scalars(args, signature) if type(each) is int})
    for first in 0, 1:
        ranks = {number: rank for rank, number in enumerate(numbers, first)}
        yield _mapped(args, signature, lambda each: ranks[each] if type(each) is int else each)  # noqa: B023


def _with_equals_changed(args: Args, signature: Signature) -> Iterator[Args]:
    """A value that is in several places changes in all, since the failure may need them equal."""
    counts = Counter((type(each), each) for each in _scalars(args, signature))
    repeated = [key for key, count in counts.items() if count > 1]
    for kind, old in repeated[:MAX_EDITED_ITEMS]:
        if kind is str:
            simpler: Iterator[Any] = (old[:start] + old[end:] for start, end in spans(len(old), 0))
        else:
            simpler = _towards(0, old) if kind in (int, float) else iter(())
        for new in simpler:
            yield _mapped(args, signature, functools.partial(_replaced, old, new))


def _replaced(old: Any, new: Any, value: Any) -> Any:
    return new if type(value) is type(old) and value == old else value


def _scalars(args: Args, signature: Signature) -> list[Any]:
    found: list[Any] = []
    _mapped(args, signature, lambda each: found.append(each) or each)  # type: ignore[func-returns-value]
    return found


def _respelt(args: Args, signature: Signature, table: dict[int, str]) -> Args:
    return _mapped(
        args, signature, lambda each: each.translate(table) if isinstance(each, str) else each
    )


def _mapped(args: Args, signature: Signature, change: Callable[[Any], Any]) -> Args:
    """With each number and string changed, but for methods' names and the links of nodes."""

    def walk(value: Any, declared: ValueType) -> Any:
        if value is None or declared.kind == "GraphNode":
            return value
        if declared.kind == "call":
            return [value[0], *walk(value[1:], declared.parts[declared.methods.index(value[0])])]
        if declared.kind == "RandomNode":
            return [[change(each), target] for each, target in value]
        if isinstance(value, dict):
            keys = (str(change(int(key) if declared.int_keys else key)) for key in value)
            return dict(
                zip(keys, (walk(item, declared.parts[0]) for item in value.values()), strict=True)
            )
        if isinstance(value, list):
            return [walk(item, declared.part(at)) for at, item in enumerate(value)]
        return change(value)

    return {name: walk(args[name], declared) for name, declared, _ in signature.arguments}
