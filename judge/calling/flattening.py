"""From the nodes that a solution gave to their flat form, or to what is wrong with them."""

import reprlib
from collections.abc import Set
from typing import Any

from judge.calling.nodes import LINKS, name_in_solutions

SHOWN_VALUES = 12


class Malformed(Exception):
    """An answer that is wrong whatever was expected. `text` shows some of it."""

    def __init__(self, message: str, text: str = "") -> None:
        super().__init__(message)
        self.message, self.text = message, text


class _Brief(reprlib.Repr):
    def repr_instance(self, value: object, level: int) -> str:
        is_address = " at 0x" in repr(value)
        return f"<{type(value).__name__}>" if is_address else super().repr_instance(value, level)


def flatten(kind: str, root: Any, originals: Set[int] = frozenset()) -> list[Any]:
    """Any object with the right attributes is a node. None may have an id among `originals`."""
    if root is None:
        return []
    try:
        return _FLATTENERS[kind](root, originals)
    except AttributeError as error:
        if error.name not in ("val", *LINKS[kind]):
            raise
        wanted, found = name_in_solutions(kind), a_value_like(error.obj)
        where = "The answer is" if error.obj is root else "In the answer, a link leads to"
        message = f"{where} {found}, which has no `{error.name}`. It must be a {wanted} or None."
        raise Malformed(message, shown(root)) from None


def a_value_like(value: object) -> str:
    name = type(value).__name__
    return "None" if value is None else f"{'an' if name[:1].lower() in 'aeio' else 'a'} {name}"


def shown(value: object) -> str:
    """Without an address, which would make the report differ from run to run."""
    return _Brief().repr(value)


def _tree(root: Any, originals: Set[int]) -> list[Any]:
    places, flat, seen = [root], list[Any](), set[int]()
    for node in places:
        if node is None:
            flat.append(None)
            continue
        value = node.val
        if id(node) in seen:
            raise Malformed(_met_twice(node), _start_of([*flat, value]))
        if value is None:
            raise Malformed("A node of the answer has the value None.", _start_of(flat))
        seen.add(id(node))
        flat.append(value)
        places += node.left, node.right
    while flat[-1] is None:
        flat.pop()
    _require_new(seen, originals)
    return flat


def _met_twice(node: Any) -> str:
    below, seen = [node.left, node.right], set[int]()
    for each in below:
        if each is node:
            return f"The answer has a cycle: the node {shown(node.val)} is its own descendant."
        if each is not None and id(each) not in seen:
            seen.add(id(each))
            below += each.left, each.right
    return f"The answer is no tree: the node {shown(node.val)} is shared by two links."


def _chain(head: Any, originals: Set[int]) -> tuple[list[Any], dict[int, int]]:
    """The nodes, and each one's position by its id."""
    nodes, positions, node = list[Any](), dict[int, int](), head
    while node is not None:
        if id(node) in positions:
            raise Malformed(
                f"The answer has a cycle: `next` of the node at position {len(nodes) - 1:,} leads "
                f"back to position {positions[id(node)]:,}. The last node's must be None.",
                _start_of([each.val for each in (*nodes[:SHOWN_VALUES], node)]),
            )
        positions[id(node)] = len(nodes)
        nodes.append(node)
        node = node.next
    _require_new(positions.keys(), originals)
    return nodes, positions


def _list(head: Any, originals: Set[int]) -> list[Any]:
    return [node.val for node in _chain(head, originals)[0]]


def _random_list(head: Any, originals: Set[int]) -> list[Any]:
    nodes, positions = _chain(head, originals)
    flat: list[Any] = []
    for node in nodes:
        target = node.random
        if target is not None and id(target) not in positions:
            where = "into the original" if id(target) in originals else "outside the answer"
            message = f"`random` of the node at position {len(flat):,} leads {where}."
            raise Malformed(message, _start_of(flat))
        flat.append([node.val, positions.get(id(target))])
    return flat


def _graph(start: Any, originals: Set[int]) -> list[Any]:
    nodes, seen, rows = [start], {id(start)}, list[Any]()
    for node in nodes:
        neighbours = node.neighbors
        if not isinstance(neighbours, list | tuple):
            found = a_value_like(neighbours)
            raise Malformed(f"`neighbors` of the node {shown(node.val)} is {found}, not a list.")
        rows.append([each.val for each in neighbours])
        for each in neighbours:
            if id(each) not in seen:
                seen.add(id(each))
                nodes.append(each)
    _require_new(seen, originals)
    values, flat = [node.val for node in nodes], [None] * len(nodes)
    for value, row in zip(values, rows, strict=True):
        if type(value) is int and values[0] == 1 and 0 < value <= len(flat):
            if flat[value - 1] is None:
                flat[value - 1] = row
                continue
            raise Malformed(f"Two different nodes of the answer have the value {value}.")
        raise Malformed(
            f"The answer must be node 1, and the {len(nodes):,} that it reaches must be numbered "
            f"from 1 without a gap. Their values are {shown(values)}."
        )
    return flat


def _require_new(ids: Set[int], originals: Set[int]) -> None:
    if originals and not originals.isdisjoint(ids):
        count = len(originals & set(ids))
        what = "is the original" if count == len(ids) else "shares nodes with the original"
        raise Malformed(f"The answer {what}. A copy must be made of new nodes.")


def _start_of(flat: list[Any]) -> str:
    return f"[{''.join(f'{shown(value)}, ' for value in flat[:SHOWN_VALUES])}…]"


_FLATTENERS = {
    "TreeNode": _tree,
    "ListNode": _list,
    "GraphNode": _graph,
    "RandomNode": _random_list,
}
