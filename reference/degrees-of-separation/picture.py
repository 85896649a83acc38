"""The search that `judge explain` plays for Degrees of Separation."""

from .cases import Pairs, friends_in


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
        "note": f"This is the last query, ({first}, {second}). A line is a friendship.",
    }
