"""The search that `judge explain` plays for Degrees of Separation."""

from typing import Any

from .cases import Pairs, friends_in


def conclusion(found: Any) -> str:
    if found.cost is None:
        return "No chain joins the two, so for this query the answer is -1."
    return f"Each step is a friendship, so for this query the answer is {found.cost}."


def picture(n: int, friendships: Pairs, queries: Pairs) -> dict[str, object]:
    # In a counterexample, any earlier queries only set the scene for the last.
    first, second = queries[-1]
    return {
        "search": "two-ended",
        "starts": [first],
        "goal": second,
        "neighbours": friends_in(n, friendships).__getitem__,
        "others": range(n),
        "words": {"state": "person", "states": "people", "step": "step", "steps": "steps"},
        "conclusion": conclusion,
        "note": f"This is the last query, ({first}, {second}). A line is a friendship.",
    }
