"""Constraints as a learner reads them."""

import string
from collections.abc import Iterator

from judge.problem.constraints import Constraints, Edges
from judge.problem.expressions import Expression
from judge.problem.types import NODES, ValueType

NAMED_ALPHABETS = {
    string.ascii_lowercase: "a–z",
    string.ascii_uppercase: "A–Z",
    string.digits: "0–9",
}
GRAPH = "a connected, undirected graph, numbered from 1, with no loops or repeated edges"
Bound = Expression | float | None


def in_words(
    limits: Constraints, declared: ValueType, name: str, indices: str = "ijklmn"
) -> Iterator[str]:
    """A line of Markdown for each constraint."""
    is_node = declared.kind in NODES
    size = f"nodes in {name}" if is_node else f"len({name})"
    yield from _range(limits.min, limits.max, name)
    yield from _range(limits.at_least, limits.at_most, name)
    yield from _range(limits.equals, limits.equals, name)
    yield from _range(limits.min_length, limits.max_length, size)
    yield from _range(limits.length, limits.length, size)
    items, first = "values" if is_node else "items", limits.first_of_permutation
    choices = ", ".join(f"`{each!r}`" for each in limits.choices(declared))
    letters, original = alphabet_in_words(limits.alphabet or ""), limits.permutation_of
    sentences = (
        (limits.index_into, f"`0 <= {name} < len({limits.index_into})`"),
        (limits.differs_from, f"`{name} != {limits.differs_from}`"),
        (limits.one_of, f"`{name}` is one of {choices}"),
        (limits.item_of, f"`{name}` is in `{limits.item_of}`"),
        (limits.alphabet is not None, f"`{name}` uses only {letters}"),
        (limits.distinct, f"The {items} of `{name}` are distinct"),
        (limits.sorted, f"The {items} of `{name}` are in ascending order"),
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
        yield from in_words(limits.keys, declared.key_type, f"key of {name}")
    if limits.items:
        item = f"value in {name}" if is_node or declared.kind == "set" else item
        yield from in_words(limits.items, declared.parts[0], item, indices[1:] + indices[0])
    for position, field in enumerate(limits.fields or ()):
        yield from in_words(field, declared.parts[position], f"{name}[{position}]", indices)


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
    return NAMED_ALPHABETS.get("".join(sorted(letters))) or ", ".join(letters)
