"""The search that `judge explain` plays for Nearest Zero."""

from functools import partial

from reference.grids import Grid, beside, cells_with, shape


def picture(grid: Grid[int]) -> dict[str, object]:
    return {
        "starts": cells_with(grid, 0),
        "neighbours": partial(beside, grid),
        "layout": "grid",
        "size": shape(grid),
        "words": {"state": "cell", "states": "cells"},
        "conclusion": lambda _: (
            "Each cell was first reached from its nearest zero, so the answer "
            "is this grid of numbers."
        ),
        "note": "All the zeros start in the queue together. The finished picture is the answer.",
    }
