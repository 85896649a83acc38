"""Where the nodes and links of a tree or a list lie on a page."""

from typing import NamedTuple

from judge.problem.display.characters import width
from judge.problem.display.drawing import from_left_to_right
from judge.problem.display.records import Figure

# In pixels.
NODE, LETTER, LEVEL, LINK, MARGIN = 28, 8, 46, 24, 2


class Box(NamedTuple):
    """By its centre."""

    x: int
    y: int
    width: int
    label: str
    is_marked: bool


class Sketch(NamedTuple):
    width: int
    height: int
    boxes: list[Box]
    # As the `d` of a path.
    links: str
    node_height: int = NODE


def sketch(figure: Figure) -> Sketch:
    return _tree(figure) if figure.kind == "tree" else _list(figure)


def _tree(figure: Figure) -> Sketch:
    nodes, boxes, left = from_left_to_right(figure), {}, MARGIN
    for node in nodes:
        boxes[node.place] = _box(figure, node.place, left, node.depth)
        # Neighbours lie on different levels, so they may overlap a little.
        left += boxes[node.place].width - NODE // 4
    links = "".join(
        f"M{boxes[node.place].x} {boxes[node.place].y}L{boxes[child].x} {boxes[child].y}"
        for node in nodes
        for child in (node.left, node.right)
        if child is not None
    )
    bottom = max(box.y for box in boxes.values()) + NODE // 2
    return Sketch(left + NODE // 4 + MARGIN, bottom + MARGIN, list(boxes.values()), links)


def _list(figure: Figure) -> Sketch:
    boxes, links, left = list[Box](), "", MARGIN
    for at in range(len(figure.rows[0])):
        boxes.append(box := _box(figure, at, left, 0))
        links += f"M{left - LINK} {box.y}h{LINK - 2}m-6 -4l6 4l-6 4" * (at > 0)
        left += box.width + LINK
    height = NODE + 2 * MARGIN
    if figure.cycle is not None:
        links += f"M{left - LINK} {box.y}h12v{NODE}H{boxes[figure.cycle].x}v-12m-4 6l4 -6l4 6"
        height += NODE // 2
    return Sketch(left - LINK // 3, height, boxes, links)


def _box(figure: Figure, place: int, left: int, depth: int) -> Box:
    label = figure.labels[place] or ""
    wide, y = max(NODE, LETTER * width(label) + 12), MARGIN + NODE // 2 + depth * LEVEL
    return Box(left + wide // 2, y, wide, label, place in dict(figure.marks))
