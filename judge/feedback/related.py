"""Shrinking where constraints tie arguments together, so that one cannot change alone."""

from collections.abc import Iterator
from typing import Any

from judge.problem.constraints import Constraints
from judge.problem.flat_forms import values_in
from judge.problem.model import Args
from judge.problem.signature import Signature
from judge.problem.types import ValueType

MAX_REMOVED_VALUES = 40


def spans(length: int, least: int) -> Iterator[tuple[int, int]]:
    """Stretches to cut out: all that may go, then halves of that, down to single items."""
    size = length - least
    while size > 0:
        for start in range(0, length, size):
            first = min(start, length - size)
            yield first, first + size
        size //= 2


def smaller_together(args: Args, signature: Signature) -> Iterator[Args]:
    """The same places, the same values or the same nodes leave each argument that has them."""
    related = {name for each in signature.arguments for name, _ in each.constraints.uses()}
    related |= {each.name for each in signature.arguments if any(each.constraints.uses())}
    types = {each.name: each.value_type for each in signature.arguments if each.name in related}
    if not types:
        return
    for name, _, limits in signature.arguments:
        if limits.edges:
            yield from _without_nodes(args, signature, name)
        if other := limits.permutation_of:
            for value in args[name][:MAX_REMOVED_VALUES]:
                yield args | {each: _without_value(args[each], value) for each in (name, other)}
    sized = (
        name for name, declared in types.items() if declared.kind in ("list", "str", "ListNode")
    )
    for length in sorted({len(args[name] or ()) for name in sized}, reverse=True):
        for span in spans(length, 0):
            yield args | {name: _cut(args[name], types[name], length, span) for name in types}


def _cut(value: Any, declared: ValueType, length: int, span: tuple[int, int]) -> Any:
    """A number is taken for a length or a position."""
    start, end = span
    if type(value) is int:
        return value - max(0, min(value, end) - start) if value <= length else value
    if declared.kind not in ("list", "str", "ListNode") or value is None:
        return value
    if len(value) == length:
        value = value[:start] + value[end:]
    if declared.kind == "list" and declared.parts[0].kind in ("list", "str"):
        value = [_cut(row, declared.parts[0], length, span) for row in value]
    return value


def _without_value(items: Any, value: Any) -> Any:
    at = items.index(value)
    return items[:at] + items[at + 1 :]


def _without_nodes(args: Args, signature: Signature, name: str) -> Iterator[Args]:
    """Later nodes move down, and so do the numbers that count or name them."""
    declared = signature.argument(name).constraints
    edges = declared.resolved(signature.scope(args)).edges
    assert edges
    counts = {each for each, depth in declared.uses() if not depth}
    numbers = [
        each.name
        for each in signature.arguments
        if type(args[each.name]) is int and not counts.isdisjoint(dict(each.constraints.uses()))
    ]
    for start, end in spans(int(edges.nodes), 1):
        gone = range(edges.first + start, edges.first + end)

        def moved(node: int, gone: range = gone) -> int:
            return node - len(gone) if node >= gone.stop else min(node, gone.start)

        kept = [edge for edge in args[name] if edge[0] not in gone and edge[1] not in gone]
        yield {
            **args,
            **{each: args[each] - len(gone) for each in counts},
            **{each: moved(args[each]) for each in numbers},
            name: [[moved(a), moved(b), *weight] for a, b, *weight in kept],
        }


def fitted(args: Args, signature: Signature) -> Args:
    """After one argument has shrunk, those that depend on it are brought within their bounds."""
    for name, declared, limits in signature.in_dependency_order:
        if limits.permutation and args[name]:
            args = args | {name: _renumbered(args[name], declared, limits)}
        elif any(limits.uses()):
            resolved = limits.resolved(signature.scope(args))
            other = args[limits.differs_from] if limits.differs_from else None
            args = args | {name: _within(args[name], declared, resolved, other)}
    return args


def _renumbered(flat: list[Any], declared: ValueType, limits: Constraints) -> list[Any]:
    ordered = sorted(values_in(declared.kind, flat))
    ranks = {value: rank for rank, value in enumerate(ordered, limits.first_of_permutation)}
    return list(map(ranks.get, flat))


def _within(value: Any, declared: ValueType, limits: Constraints, other: Any = None) -> Any:
    if value is None:
        return None
    if limits.one_of and (value not in limits.one_of or value == other):
        return next((each for each in limits.one_of if each != other), value)
    if type(value) is int:
        value = value if limits.max is None else min(value, int(limits.max))
        return value if limits.min is None else max(value, int(limits.min))
    if declared.kind not in ("list", "ListNode", "str"):
        return value
    value = value[: limits.max_length]
    if limits.items and declared.parts[0].kind != "call":
        value = [_within(item, declared.parts[0], limits.items) for item in value]
    return value
