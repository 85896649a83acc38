"""The search that `judge explain` plays for Far Knight."""

from reference.conclusions import cost_or_minus_one

from .feedback import estimate_towards, jumps_from


def picture(x: int, y: int) -> dict[str, object]:
    return {
        "starts": [(0, 0)],
        "edges": jumps_from,
        "heuristic": estimate_towards(x, y),
        "goal": (x, y),
        "layout": "board",
        "words": {"state": "square", "states": "squares", "step": "jump", "steps": "jumps"},
        "conclusion": cost_or_minus_one("jumps"),
        "note": "The estimate is the fewest jumps that could cover the distance left, at 2 along "
        "one axis or 3 along the two together.",
    }
