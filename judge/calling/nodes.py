"""The node classes that a solution finds defined, and making nodes from their flat forms."""

import contextlib
import gc
from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Any

Maker = Callable[[Any], Any]
# What solutions call a GraphNode or a RandomNode.
SHORT_NAME = "Node"


class _Node:
    val: Any

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.val!r})"


class TreeNode(_Node):
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val, self.left, self.right = val, left, right


class ListNode(_Node):
    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val, self.next = val, next


class GraphNode(_Node):
    def __init__(self, val: Any = 0, neighbors: Any = None) -> None:
        self.val, self.neighbors = val, [] if neighbors is None else neighbors


class RandomNode(_Node):
    # LeetCode calls this value `x`.
    def __init__(self, val: Any = 0, next: Any = None, random: Any = None, x: Any = None) -> None:
        self.val, self.next, self.random = val if x is None else x, next, random


CLASSES: dict[str, Any] = {
    each.__name__: each for each in (TreeNode, ListNode, GraphNode, RandomNode)
}
LINKS = {
    "TreeNode": ("left", "right"),
    "ListNode": ("next",),
    "GraphNode": ("neighbors",),
    "RandomNode": ("next", "random"),
}


def name_in_solutions(kind: str) -> str:
    return SHORT_NAME if kind in ("GraphNode", "RandomNode") else kind


def classes_for(node_class: str) -> dict[str, Any]:
    """By the names that a solution finds, where `Node` is the given one."""
    return {**CLASSES, SHORT_NAME: CLASSES[node_class]} if node_class else CLASSES


def build(kind: str, flat: list[Any], namespace: Mapping[str, Any]) -> list[Any]:
    """All the nodes, the root first. They are of the namespace's own class, if that will do."""
    make = _own_maker(kind, namespace) or CLASSES[kind]
    # Searching a large structure for garbage as it grows would double the time.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        return _BUILDERS[kind](flat, make)
    finally:
        if was_collecting:
            gc.enable()


def _own_maker(kind: str, namespace: Mapping[str, Any]) -> Maker | None:
    own = namespace.get(name_in_solutions(kind), namespace.get(kind))
    if not isinstance(own, type):
        return None
    links = LINKS[kind]
    makers: tuple[Maker, ...] = (own, lambda value: own(value, *[None] * len(links)))
    for make in makers:
        with contextlib.suppress(Exception):
            node = make(7)
            if node.val == 7 and not any(getattr(node, link) for link in links):
                for link in links:
                    setattr(node, link, None)
                return make
    return None


def _tree(flat: list[Any], make: Maker) -> list[Any]:
    places = [None if value is None else make(value) for value in flat]
    nodes = [node for node in places if node is not None]
    for parent, left in zip(nodes, places[1::2], strict=False):
        parent.left = left
    for parent, right in zip(nodes, places[2::2], strict=False):
        parent.right = right
    return nodes


def _list(flat: list[Any], make: Maker) -> list[Any]:
    nodes = list(map(make, flat))
    for node, following in pairwise(nodes):
        node.next = following
    return nodes


def _graph(flat: list[Any], make: Maker) -> list[Any]:
    nodes = list(map(make, range(1, len(flat) + 1)))
    for node, neighbours in zip(nodes, flat, strict=True):
        node.neighbors = [nodes[each - 1] for each in neighbours]
    return nodes


def _random_list(flat: list[Any], make: Maker) -> list[Any]:
    nodes = _list([value for value, _ in flat], make)
    for node, (_, position) in zip(nodes, flat, strict=True):
        node.random = None if position is None else nodes[position]
    return nodes


_BUILDERS = {"TreeNode": _tree, "ListNode": _list, "GraphNode": _graph, "RandomNode": _random_list}
