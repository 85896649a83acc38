"""Draws a board or a grid as layers of cells. On a vast one, a cell stands for a block."""

import base64
import struct
import zlib
from collections.abc import Iterable
from typing import Any

from judge.player.names import Names, legible
from judge.player.picture import Picture, State
from judge.player.search import Search
from judge.problem.code import Unusable

MAX_SIDE = 400
MAX_CELLS_WITH_TEXT = 2500
MAX_PATH_POINTS = 2000
MAX_MARKS = 60
SHADED, BLOCKED = 1, 2


def draw_cells(search: Search, names: Names) -> dict[str, Any]:
    picture, timeline = search.picture, search.timeline
    listed = [*picture.starts, *picture.goals, *picture.others, *picture.shaded, *picture.blocked]
    sheet = _Sheet(picture, [*search.visits, *listed])
    never = timeline.frame_at(None)
    found, taken, ground = [never] * sheet.area, [never] * sheet.area, [0] * sheet.area
    for kind, states in (SHADED, picture.shaded), (BLOCKED, picture.blocked):
        for state in states:
            ground[sheet.cell(state)] = kind
    costs: dict[int, float] = {}
    # Backwards, so that the first state of a block speaks for it.
    for visit in reversed(search.visits.values()):
        cell = sheet.cell(visit.state)
        found[cell], taken[cell] = (
            timeline.frame_at(visit.found_at),
            timeline.frame_at(visit.taken_at),
        )
        ground[cell] = 0 if ground[cell] == BLOCKED else ground[cell]
        costs[cell] = visit.cost

    has_text = sheet.area <= MAX_CELLS_WITH_TEXT and sheet.block == 1
    text = picture.text if has_text else None
    marked = picture.search != "floods" and len(picture.starts) <= MAX_MARKS
    mentioned = [frame.current.state for frame in timeline.frames if frame.current]
    mentioned += [look.state for frame in timeline.frames for look in frame.looks[:MAX_MARKS]]
    return {
        "width": sheet.width,
        "height": sheet.height,
        "block": sheet.block,
        "left": sheet.left,
        "top": sheet.top,
        "layers": _packed([*found, *taken, *ground]),
        "costs": costs if has_text else {},
        "texts": {sheet.cell(each): legible(text(each), 4) for each in sheet.places}
        if text
        else {},
        "starts": sheet.cells(picture.starts) if marked else [],
        "goals": sheet.cells([*picture.goals, *(visit.state for visit in search.path[-1:])]),
        "path": _thinned(sheet.cells(visit.state for visit in search.path)),
        "cell_of": {
            names.id_of(each): sheet.cell(each) for each in mentioned if each in sheet.places
        },
    }


class _Sheet:
    """The rectangle around all positions. Cells are numbered by row, from the top left."""

    def __init__(self, picture: Picture, states: list[State]) -> None:
        self.places = {state: _place(picture, state) for state in states}
        corners = [(0, 0), (picture.size[1] - 1, picture.size[0] - 1)] if picture.size else []
        xs, ys = zip(*([*self.places.values(), *corners] or [(0, 0)]), strict=True)
        margin = 1 if picture.layout == "board" else 0
        self.left, self.top = min(xs) - margin, min(ys) - margin
        across, down = max(xs) + margin - self.left, max(ys) + margin - self.top
        self.block: int = max(across, down) // MAX_SIDE + 1
        self.width: int = across // self.block + 1
        self.height: int = down // self.block + 1
        self.area = self.width * self.height

    def cell(self, state: State) -> int:
        x, y = self.places[state]
        return int((y - self.top) // self.block * self.width + (x - self.left) // self.block)

    def cells(self, states: Iterable[State]) -> list[int]:
        return [self.cell(state) for state in states]


def _place(picture: Picture, state: State) -> tuple[int, int]:
    """Rightwards and downwards."""
    match position := picture.position(state):
        case (int(first), int(second)):
            return (first, -second) if picture.layout == "board" else (second, first)
    raise Unusable(f"The position of {state!r} is {position!r}, but must be two whole numbers.")


def _packed(numbers: list[int]) -> str:
    raw = struct.pack(f"<{len(numbers)}H", *numbers)
    return base64.b64encode(zlib.compress(raw)).decode()


def _thinned(path: list[int]) -> list[int]:
    """A long path keeps only its corners, and a very winding one only some of those."""
    if len(path) <= MAX_PATH_POINTS:
        return path
    triples = zip(path, path[1:], path[2:], strict=False)
    corners = [cell for before, cell, after in triples if cell - before != after - cell]
    return [path[0], *corners[:: len(corners) // MAX_PATH_POINTS + 1], path[-1]]
