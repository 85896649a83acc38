"""The search that `judge explain` plays for Fewest Walls."""

from reference.conclusions import cost_or_minus_one
from reference.grids import Grid, beside, cells_with, shape


def picture(grid: Grid[int]) -> dict[str, object]:
    rows, columns = shape(grid)
    return {
        "starts": [(0, 0)],
        "edges": lambda cell: [((r, c), grid[r][c]) for r, c in beside(grid, cell)],
        "goal": (rows - 1, columns - 1),
        "search": "zero-one",
        "layout": "grid",
        "size": (rows, columns),
        "shaded": cells_with(grid, 1),
        "words": {"state": "cell", "states": "cells", "shaded": "wall"},
        "conclusion": cost_or_minus_one("broken walls"),
        "note": "A cell's number is the fewest walls broken to stand on it. Open cells join the "
        "front of the queue, and walls the back.",
    }
