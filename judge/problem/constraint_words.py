"""Constraints as a learner reads them."""

from __future__ import annotations

import string
from collections.abc import Iterator
from itertools import zip_longest
from typing import TYPE_CHECKING

from msgspec.structs import replace

from judge.problem.constraints import Constraints, Edges
from judge.problem.expressions import Expression
from judge.problem.types import NODES, ValueType

if TYPE_CHECKING:
    from judge.problem.signature import Parameter, Signature

NAMED_ALPHABETS = {
    "".join(map(chr, range(32, 127))): "printable ASCII characters",
    string.ascii_lowercase: "a–z",
    string.ascii_uppercase: "A–Z",
    string.digits: "0–9",
}
GRAPH = "a connected, undirected graph, numbered from 1, with no loops or repeated edges"
Bound = Expression | float | None


def constraints_in_words(signature: Signature) -> Iterator[str]:
    for each in signature.parameters:
        yield from _of_parameter(each)
    # Methods often share a parameter, which then needs saying only once.
    methods: dict[str, list[str]] = {}
    for method in signature.methods:
        for each in method.parameters:
            for line in _of_parameter(each):
                methods.setdefault(line, []).append(f"`{method.name}`")
    yield from (f"{line}, in {_listed(names)}" for line, names in methods.items())
    if signature.calls and (count := _count(signature.calls, "call")):
        yield f"A case makes {count}"


def _of_parameter(parameter: Parameter) -> Iterator[str]:
    name, limits = parameter.name, parameter.constraints
    if parameter.node_of:
        yield f"`{name}` is a node of `{parameter.node_of}`"
        yield from [f"`{name}` is not `{limits.differs_from}`"] if limits.differs_from else ()
        subject = f"{name}.val" if parameter.argument.constraints.item_of else f"position of {name}"
        yield from in_words(
            replace(limits, differs_from=None), parameter.argument.value_type, subject
        )
    else:
        yield from in_words(limits, parameter.declared, name)


def in_words(
    limits: Constraints, declared: ValueType, name: str, indices: str = "ijklmn"
) -> Iterator[str]:
    """A line of Markdown for each constraint."""
    is_node = declared.kind in NODES
    if limits.sorted and declared.kind == "list" and _is_pair(limits):
        yield f"`len({name}) == 2`, and `{name}[0] {'<' if limits.distinct else '<='} {name}[1]`"
        no_length = replace(limits, length=None, min_length=None, max_length=None)
        limits = replace(no_length, sorted=False, distinct=False)
    lows = [each for each in (limits.min, limits.at_least) if each is not None]
    highs = [each for each in (limits.max, limits.at_most) if each is not None]
    for low, high in zip_longest(lows, highs):
        yield from _range(low, high, name)
    yield from _range(limits.equals, limits.equals, name)
    if not is_node:
        yield from _range(limits.min_length, limits.max_length, f"len({name})")
        yield from _range(limits.length, limits.length, f"len({name})")
    elif count := _count(limits, "node"):
        yield f"`{name}` has {count}"
    items, first = "values" if is_node else "items", limits.first_of_permutation
    choices = ", ".join(f"`{each!r}`" for each in limits.choices(declared))
    letters, original = alphabet_in_words(limits.alphabet or ""), limits.permutation_of
    order = "ascending" if limits.distinct else "non-decreasing"
    sentences = (
        (limits.index_into, f"`0 <= {name} < len({limits.index_into})`"),
        (limits.differs_from, f"`{name} != {limits.differs_from}`"),
        (limits.one_of, f"`{name}` is one of {choices}"),
        (limits.item_of, f"`{name}` is in `{limits.item_of}`"),
        (limits.alphabet is not None, f"`{name}` uses only {letters}"),
        (limits.distinct, f"The {items} of `{name}` are distinct"),
        (limits.sorted, f"The {items} of `{name}` are in {order} order"),
        (limits.same_length, f"The items of `{name}` are equally long"),
        (limits.permutation, f"`{name}` holds consecutive numbers from {first}, in any order"),
        (original, f"`{name}` holds the {items} of `{original}`, in any order"),
        (limits.search_tree, f"`{name}` is a binary search tree with distinct values"),
        (declared.kind == "GraphNode", f"`{name}` is node 1 of {GRAPH}"),
    )
    yield from (sentence for applies, sentence in sentences if applies)
    item = f"{name}[{indices[0]}]"
    if limits.edges:
        yield from _edges(limits.edges, item, name)
    if limits.keys:
        lines = in_words(limits.keys, declared.key_type, "key")
        yield from (f"{line}, for each key of `{name}`" for line in lines)
    if limits.items:
        yield from _of_items(limits.items, declared, name, indices)
    for position, field in enumerate(limits.fields or ()):
        yield from in_words(field, declared.parts[position], f"{name}[{position}]", indices)


def _is_pair(limits: Constraints) -> bool:
    return limits.length == 2 or limits.min_length == limits.max_length == 2


def _of_items(limits: Constraints, declared: ValueType, name: str, indices: str) -> Iterator[str]:
    item, scope = f"{name}[{'key' if declared.kind == 'dict' else indices[0]}]", ""
    if declared.kind in NODES:
        item, scope = "node.val", f", for each node of `{name}`"
    elif declared.kind == "set":
        item, scope = "item", f", for each item of `{name}`"
    lines = in_words(limits, declared.parts[0], item, indices[1:] + indices[0])
    return (line + scope for line in lines)


def _count(limits: Constraints, noun: str) -> str:
    low, high = limits.min_length, limits.max_length
    last: Bound = high if high is not None else low
    if limits.length is not None:
        last = limits.length
        amount = f"`{last}`" if isinstance(last, str) else f"exactly {last:,}"
    elif high is None:
        amount = f"at least {low:,}" if low else ""
    elif low == high:
        amount = f"exactly {high:,}"
    else:
        amount = f"at most {high:,}" if low is None else f"from {low:,} to {high:,}"
    return amount and f"{amount} {noun}{'s' * (last != 1)}"


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def _edges(edges: Edges, item: str, name: str) -> Iterator[str]:
    shift = f" {'+' if edges.first > 1 else '-'} {abs(edges.first - 1)}" * (edges.first != 1)
    last = f"{edges.nodes}{shift}"
    either_way = ", if direction is ignored" * edges.directed
    way = "a one-way" if edges.directed else "a two-way"
    yield f"`{item}` is {way} edge between nodes that are numbered from {edges.first} to `{last}`"
    sentences = (
        (not edges.loops, "No edge joins a node to itself"),
        (not edges.repeats, "No edge is listed twice"),
        (edges.acyclic, f"`{name}` has no cycle"),
        (edges.connected, f"`{name}` connects all the nodes{either_way}"),
    )
    yield from (sentence for applies, sentence in sentences if applies)
    if edges.weight:
        yield from in_words(edges.weight, ValueType("int"), f"{item}[2]")


def _range(low: Bound, high: Bound, name: str) -> Iterator[str]:
    if low is not None and low == high:
        yield f"`{name} == {_bound(low)}`"
    elif low is not None or high is not None:
        before = "" if low is None else f"{_bound(low)} <= "
        after = "" if high is None else f" <= {_bound(high)}"
        yield f"`{before}{name}{after}`"


def _bound(bound: Expression | float) -> str:
    return bound if isinstance(bound, str) else f"{bound:,}"


def alphabet_in_words(letters: str) -> str:
    names = []
    for alphabet, name in NAMED_ALPHABETS.items():
        if set(alphabet) <= set(letters):
            names.append(name)
            letters = "".join(each for each in letters if each not in alphabet)
    return ", ".join([*names, *(each if each.isalnum() else f"`{each!r}`" for each in letters)])
