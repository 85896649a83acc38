"""The search that `judge explain` plays for Cheapest Route."""

from reference.conclusions import cost_or_minus_one

from .cases import Road
from .feedback import edges_of


def picture(n: int, roads: list[Road], start: int, end: int) -> dict[str, object]:
    return {
        "starts": [start],
        "edges": edges_of(roads),
        "goal": end,
        "others": list(range(n)),
        "words": {"state": "town", "states": "towns", "step": "road", "steps": "roads"},
        "conclusion": cost_or_minus_one("tolls"),
        "note": "Roads are one-way. A town's cost can still fall while it waits in the queue, and "
        "is final once the town is taken.",
    }
