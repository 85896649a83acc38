"""Which constraint a well-typed value breaks."""

import graphlib
import itertools
import operator
from collections import Counter
from typing import Any

from judge.problem.constraint_words import alphabet_in_words
from judge.problem.constraints import UNCONSTRAINED, Constraints, Edges
from judge.problem.expressions import Scope
from judge.problem.flat_forms import children_in, has_repeats, hashable, in_order, values_in
from judge.problem.types import INT, ValueType, key_text

INTS = ValueType("list", (INT,))
NOT_FOR_ROWS_AT_ONCE = ("permutation", "permutation_of", "fields", "edges")


def violation(
    value: Any, declared: ValueType, limits: Constraints, name: str, scope: Scope
) -> str | None:
    """A clause that says which, or None. The constraints must be resolved."""
    if value is None or limits is UNCONSTRAINED:
        return None
    if declared.kind == "call":
        at = declared.methods.index(value[0])
        parts = zip(
            value[1:], declared.parts[at].parts, limits.of_part(at).fields or (), strict=True
        )
        for place, each in enumerate(parts, 1):
            if violation(*each, name, scope):
                return violation(*each, f"{name}[{place}]", scope)
        return None
    if limits.one_of is not None and value not in limits.choices(declared):
        return f"{name} is {value!r:.60}, which is none of the values allowed"
    if limits.differs_from and value == scope[limits.differs_from]:
        return f"{name} must differ from {limits.differs_from}"
    if isinstance(value, int | float):
        return _outside(value, limits.min, limits.max, name)
    items = values_in(declared.kind, value)
    return (
        _outside(len(items), limits.min_length, limits.max_length, f"len({name})")
        or _in_the_parts(value, items, declared, limits, name, scope)
        or _in_the_whole(value, items, limits, name, scope)
    )


def _in_the_parts(
    value: Any, items: Any, declared: ValueType, limits: Constraints, name: str, scope: Scope
) -> str | None:
    if limits.alphabet is not None and (stray := value.strip(limits.alphabet)):
        letters = alphabet_in_words(limits.alphabet)
        return f"{name} holds {stray[0]!r}, which is not one of {letters}"
    for key in value if limits.keys else ():
        typed, place = int(key) if declared.int_keys else key, key_text(key, declared)
        where = f"the key {place} of {name}"
        if limits.keys and (
            broken := violation(typed, declared.key_type, limits.keys, where, scope)
        ):
            return broken
    if not (limits.items or limits.fields) or _are_plainly_within(items, declared, limits):
        return None
    for at, item in items.items() if isinstance(items, dict) else enumerate(items):
        each = item, declared.part(at), limits.of_part(at)
        # The name is built only for the item that needs it.
        if violation(*each, name, scope):
            place = f"{name}[{key_text(at, declared) if isinstance(at, str) else at}]"
            return violation(*each, place if items is value else f"a value in {name}", scope)
    return None


def _are_plainly_within(items: Any, declared: ValueType, limits: Constraints) -> bool:
    """A quick way with a long list of numbers, or of rows of them."""
    inner, part = limits.items, declared.parts[0]
    if not (inner and items and isinstance(items, list)):
        return False
    if declared.kind == "list" and part == INTS:
        return _are_rows_plainly_within(items, inner)
    if part != INT or inner.one_of is not None or inner.differs_from:
        return False
    return not any(_outside(end(items), inner.min, inner.max, "") for end in (min, max))


def _are_rows_plainly_within(rows: list[list[int]], limits: Constraints) -> bool:
    if any(getattr(limits, key) for key in NOT_FOR_ROWS_AT_ONCE):
        return False
    lengths = set(map(len, rows))
    if any(_outside(each, limits.min_length, limits.max_length, "") for each in lengths):
        return False
    if limits.sorted or limits.distinct:
        is_fine = (
            operator.le if not limits.distinct else operator.lt if limits.sorted else operator.ne
        )
        if lengths != {2} or not all(itertools.starmap(is_fine, rows)):
            return False
    cells = [*itertools.chain.from_iterable(rows)]
    return not limits.items or _are_plainly_within(cells, INTS, limits)


def _in_the_whole(
    value: Any, items: Any, limits: Constraints, name: str, scope: Scope
) -> str | None:
    if limits.distinct and has_repeats(items):
        return f"{name} holds an item twice"
    if limits.same_length and len(set(map(len, items))) > 1:
        return f"the items of {name} differ in length"
    if limits.sorted and any(map(operator.gt, items, items[1:])):
        return f"{name} is not in ascending order"
    first = limits.first_of_permutation if limits.permutation else 0
    if limits.permutation and sorted(items) != list(range(first, first + len(items))):
        return f"{name} must hold each number from {first} to {first + len(items) - 1} once"
    if (other := limits.permutation_of) and (
        Counter(map(hashable, items)) != Counter(map(hashable, scope[other]))
    ):
        return f"{name} must hold the same items as {other}"
    if limits.search_tree and value:
        ordered = [value[at] for at in in_order(0, children_in(value))]
        if any(before >= after for before, after in itertools.pairwise(ordered)):
            return f"{name} is not a search tree: from left to right, its values must rise"
    return _in_the_edges(value, limits.edges, name, scope) if limits.edges else None


def _in_the_edges(pairs: list[list[Any]], edges: Edges, name: str, scope: Scope) -> str | None:
    nodes, size = range(edges.first, edges.first + int(edges.nodes)), 3 if edges.weight else 2
    seen: set[tuple[int, int]] = set()
    for at, pair in enumerate(pairs):
        if len(pair) != size:
            return f"{name}[{at}] must be two nodes{' and a weight' * (size == 3)}"
        a, b = pair[:2]
        if a not in nodes or b not in nodes:
            return f"{name}[{at}] must join nodes from {nodes.start} to {nodes.stop - 1}"
        if a == b and not edges.loops:
            return f"{name}[{at}] joins a node to itself"
        edge = (a, b) if edges.directed or a < b else (b, a)
        if edge in seen and not edges.repeats:
            return f"{name}[{at}] repeats an earlier edge"
        seen.add(edge)
        if edges.weight and (
            broken := violation(pair[2], ValueType("int"), edges.weight, f"{name}[{at}][2]", scope)
        ):
            return broken
    joins = _joins_in(seen) if edges.connected or edges.acyclic else 0
    if edges.connected and joins < len(nodes) - 1:
        return f"{name} does not connect all the nodes"
    if edges.acyclic and (_has_directed_cycle(seen) if edges.directed else joins < len(pairs)):
        return f"{name} has a cycle"
    return None


def _joins_in(edges: set[tuple[int, int]]) -> int:
    """How many of them join two parts that were apart, whatever their direction."""
    parents: dict[int, int] = {}

    def root(node: int) -> int:
        while node in parents:
            parents[node] = node = parents.get(parents[node], parents[node])
        return node

    for a, b in edges:
        if (first := root(a)) != (second := root(b)):
            parents[first] = second
    return len(parents)


def _has_directed_cycle(edges: set[tuple[int, int]]) -> bool:
    order = graphlib.TopologicalSorter[int]()
    for a, b in edges:
        order.add(b, a)
    try:
        order.prepare()
    except graphlib.CycleError:
        return True
    return False


def _outside(number: float, low: float | None, high: float | None, name: str) -> str | None:
    if low is not None and number < low:
        return f"{name} is {number}, below the least allowed, {low:,}"
    if high is not None and number > high:
        return f"{name} is {number}, above the most allowed, {high:,}"
    return None
