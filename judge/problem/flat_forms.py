"""The lists that stand for nodes and sets: which are well formed, and what they hold."""

from collections.abc import Hashable
from typing import Any


def fault_in_flat_form(kind: str, flat: list[Any], name: str) -> str | None:
    """A clause that says why a list, whose items have the right types, stands for no such value."""
    if kind == "TreeNode":
        return _fault_in_tree(flat, name)
    if kind == "GraphNode":
        return _fault_in_graph(flat, name)
    if kind == "set" and has_repeats(flat):
        return f"{name} is a set, but holds an item twice"
    for at, (_, target) in enumerate(flat if kind == "RandomNode" else ()):
        if target is not None and not 0 <= target < len(flat):
            return f"{name}[{at}] points at position {target}, but the last is {len(flat) - 1}"
    return None


def _fault_in_tree(flat: list[Any], name: str) -> str | None:
    last_place = 0
    for at, value in enumerate(flat):
        if value is not None:
            if at > last_place:
                why = "In level order, only a value is followed by its two children"
                return f"{name}[{at}] has no parent. {why}"
            last_place += 2
    return f"{name} has no root. No tree is []" if flat and not last_place else None


def _fault_in_graph(flat: list[list[int]], name: str) -> str | None:
    links = {(node, other) for node, row in enumerate(flat, 1) for other in row}
    for node, row in enumerate(flat, 1):
        if has_repeats(row):
            return f"{name} lists a neighbour of node {node} twice"
        for other in row:
            if other == node or not 0 < other <= len(flat):
                return f"{name} gives node {node} the neighbour {other}, which is no other node"
            if (other, node) not in links:
                return f"{name} links node {node} to node {other}, but not back"
    reached, seen = [1][: len(flat)], {1}
    for node in reached:
        reached += (other for other in flat[node - 1] if other not in seen)
        seen.update(flat[node - 1])
    return f"{name} has a node that node 1 does not reach" if len(reached) < len(flat) else None


def values_in(kind: str, value: Any) -> Any:
    """The values of the nodes, a tree's in level order. A value of any other kind is as it was."""
    if kind == "TreeNode":
        return [each for each in value if each is not None]
    if kind == "RandomNode":
        return [each for each, _ in value]
    return list(range(1, len(value) + 1)) if kind == "GraphNode" else value


def children_in(flat: list[Any]) -> dict[int, list[int | None]]:
    """For the index of each of a tree's nodes, those of its left and right child."""
    places = [None if value is None else at for at, value in enumerate(flat)]
    nodes = [at for at in places if at is not None]
    places += [None] * (2 * len(nodes) + 1 - len(places))
    return {node: places[2 * at + 1 : 2 * at + 3] for at, node in enumerate(nodes)}


def flat_tree(root: int | None, children: dict[int, list[int | None]], values: Any) -> list[Any]:
    """The level order below `root`. A node is a key of `children` and an index of `values`."""
    places = [root]
    for node in places:
        places += () if node is None else children[node]
    return without_last_nulls([None if node is None else values[node] for node in places])


def in_order(root: int | None, children: dict[int, list[int | None]]) -> list[int]:
    """A tree's nodes from left to right."""
    order, above, node = list[int](), list[int](), root
    while above or node is not None:
        while node is not None:
            above.append(node)
            node = children[node][0]
        order.append(above.pop())
        node = children[order[-1]][1]
    return order


def path_to(index: int, flat: list[Any]) -> list[str]:
    """The links from a tree's root to a place in its flat form, which may hold no node."""
    nodes, path = [at for at, value in enumerate(flat) if value is not None], []
    while index:
        path.append("left" if index % 2 else "right")
        index = nodes[(index - 1) // 2]
    return path[::-1]


def without_last_nulls(flat: list[Any]) -> list[Any]:
    end = len(flat)
    while end and flat[end - 1] is None:
        end -= 1
    return flat[:end]


def has_repeats(items: Any) -> bool:
    return len(set(map(hashable, items))) < len(items)


def hashable(value: Any) -> Hashable:
    if isinstance(value, dict):
        return frozenset((key, hashable(item)) for key, item in value.items())
    found: Hashable = tuple(map(hashable, value)) if isinstance(value, list) else value
    return found
