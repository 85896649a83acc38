"""Figures as lines of text."""

from typing import NamedTuple

from judge.problem.display.characters import padding, width
from judge.problem.display.records import Figure
from judge.problem.flat_forms import children_in, in_order

ARROW = " → "


class PlacedNode(NamedTuple):
    place: int
    label: str
    depth: int
    left: int | None
    right: int | None


def drawn(figure: Figure) -> list[str]:
    return {"tree": _tree, "list": _list, "grid": _grid, "text": _text}[figure.kind](figure)


def from_left_to_right(tree: Figure) -> list[PlacedNode]:
    """With a column for each node, no two links can cross."""
    labels, depths = tree.labels, {0: 0}
    children = children_in(labels)
    for parent, below in children.items():
        depths |= {child: depths[parent] + 1 for child in below if child is not None}
    return [
        PlacedNode(at, labels[at] or "", depths[at], *children[at]) for at in in_order(0, children)
    ]


def _tree(figure: Figure) -> list[str]:
    nodes, starts, middles, column = from_left_to_right(figure), {}, {}, 0
    for node in nodes:
        starts[node.place] = column
        middles[node.place] = column + (width(figure.rows[0][node.place] or "") - 1) // 2
        column += width(node.label) + 1
    lines = [""] * (max(node.depth for node in nodes) + 1)
    for node in nodes:
        start, text = starts[node.place], node.label
        if node.right is not None:
            text += "─" * (middles[node.right] - start - width(text)) + "┐"
        if node.left is not None:
            link = "┌" + "─" * (start - middles[node.left] - 1)
            # A minus sign would be lost at the end of the link.
            text = (f"{link[:-1]} " if text[0] == "-" else link) + text
            start = middles[node.left]
        lines[node.depth] += padding(lines[node.depth], start) + text
    return lines


def _list(figure: Figure) -> list[str]:
    labels = [label or "" for label in figure.labels]
    line = ARROW.join(labels)
    if figure.cycle is None:
        return [line]
    start = sum(width(label + ARROW) for label in labels[: figure.cycle])
    return [f"{line} ─┐", f"{' ' * start}↑{'─' * (width(line) + 1 - start)}┘"]


def _grid(figure: Figure) -> list[str]:
    rows = [[label or "" for label in row] for row in figure.rows]
    widest = max(width(label) for row in rows for label in row)
    return [" ".join(padding(label, widest) + label for label in row) for row in rows]


def _text(figure: Figure) -> list[str]:
    """The bar keeps a program's lines from passing for the judge's own words."""
    marks = dict(figure.marks)
    lines = [f"{marks.get(at, '│')} {line}" for at, (line,) in enumerate(figure.rows)]
    return lines or ["(nothing)"]
