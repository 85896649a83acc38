"""Smaller versions of trees, graphs and random-pointer lists, in their flat forms."""

from collections.abc import Iterator
from typing import Any

from judge.problem.flat_forms import children_in, flat_tree, without_last_nulls

Flat = list[Any]


def smaller_trees(flat: Flat) -> Iterator[Flat]:
    """Boldest first. Each keeps its nodes' order from left to right, so a search tree stays one."""
    children = children_in(flat)
    if not children:
        return
    yield []
    sizes: dict[int | None, int] = {None: 0}
    for node in reversed(children):
        sizes[node] = 1 + sum(sizes[child] for child in children[node])
    # A long, thin tree has too many subtrees to try, so it is halved from either end first.
    nodes, step = list(children), len(children) // 2
    while step > 1:
        yield flat_tree(nodes[step], children, flat)
        yield without_last_nulls(flat[: nodes[-step]])
        step //= 2
    parents = {child: node for node, pair in children.items() for child in pair}
    for node in sorted(nodes, key=sizes.__getitem__, reverse=True):
        if node:
            yield flat_tree(node, children, flat)
            parent = parents[node]
            for heir in dict.fromkeys((None, *children[node])):
                pair = [heir if child == node else child for child in children[parent]]
                yield flat_tree(0, children | {parent: pair}, flat)


def random_list_without(flat: Flat, start: int, end: int) -> Flat:
    def moved(target: int | None) -> int | None:
        if target is None or start <= target < end:
            return None
        return target if target < start else target - (end - start)

    return [[value, moved(target)] for value, target in flat[:start] + flat[end:]]


def graph_without(flat: Flat, start: int, end: int) -> Flat:
    """Without the nodes at these positions. It may fall apart."""
    return [
        [each if each <= start else each - (end - start) for each in row if not start < each <= end]
        for row in flat[:start] + flat[end:]
    ]


def with_a_link_less(kind: str, flat: Flat) -> Iterator[Flat]:
    for at, row in enumerate(flat):
        if kind == "RandomNode":
            if row[1] is not None:
                yield [*flat[:at], [row[0], None], *flat[at + 1 :]]
            continue
        for ends in ({at + 1, other} for other in row if other > at):
            yield [[b for b in each if {a, b} != ends] for a, each in enumerate(flat, 1)]
