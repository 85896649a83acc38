"""The search that `judge explain` plays for Spreading Rot."""

from functools import partial
from typing import Any

from reference.grids import Grid, beside, cells_with, shape

from .cases import EMPTY, FRESH, ROTTEN


def picture(grid: Grid[int]) -> dict[str, object]:
    fresh = cells_with(grid, FRESH)

    def conclusion(found: Any) -> str:
        if not fresh:
            return "No orange is fresh to begin with, so the answer is 0."
        if left := [cell for cell in fresh if cell not in found.costs]:
            which = f"the orange at {left[0]}"
            which += f" and {len(left) - 1} more" * (len(left) > 1)
            return f"The rot never reaches {which}, so the answer is -1."
        last = max(found.costs.values())
        return f"The last fresh orange rots in minute {last}, so the answer is {last}."

    return {
        "starts": cells_with(grid, ROTTEN),
        "neighbours": partial(beside, grid),
        "blocked": cells_with(grid, EMPTY),
        "others": fresh,
        "shaded": fresh,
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
        "conclusion": conclusion,
        "note": "An orange's number is the minute at which it rots. The answer is the largest, "
        "or -1 if some orange never gets one.",
    }
