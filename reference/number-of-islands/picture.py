"""The search that `judge explain` plays for Number of Islands."""

from functools import partial
from typing import Any

from reference.grids import Grid, beside, cells_with, shape

from .cases import LAND, WATER


def conclusion(found: Any) -> str:
    return f"Each island took one flood, so the answer is {found.flood_count}."


def picture(grid: Grid[str]) -> dict[str, object]:
    return {
        "search": "floods",
        "starts": cells_with(grid, LAND),
        "neighbours": partial(beside, grid),
        "blocked": cells_with(grid, WATER),
        "layout": "grid",
        "size": shape(grid),
        "words": {
            "state": "cell",
            "states": "cells",
            "flood": "island",
            "floods": "islands",
            "blocked": "water",
        },
        "conclusion": conclusion,
        "note": "The scan goes row by row. Land that no flood has reached starts a new island.",
    }
