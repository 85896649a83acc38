"""The search that `judge explain` plays for Spreading Rot."""

from functools import partial

from reference.grids import Grid, beside, cells_with, shape

from .cases import EMPTY, FRESH, ROTTEN


def picture(grid: Grid[int]) -> dict[str, object]:
    return {
        "starts": cells_with(grid, ROTTEN),
        "neighbours": partial(beside, grid),
        "blocked": cells_with(grid, EMPTY),
        "others": cells_with(grid, FRESH),
        "shaded": cells_with(grid, FRESH),
        "layout": "grid",
        "size": shape(grid),
        "words": {
            "state": "orange",
            "states": "oranges",
            "step": "minute",
            "steps": "minutes",
            "blocked": "empty",
            "shaded": "fresh at the start",
        },
        "note": "An orange's number is the minute at which it rots. The answer is the largest, "
        "or -1 if some orange never gets one.",
    }
