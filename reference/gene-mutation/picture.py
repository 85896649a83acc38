"""The search that `judge explain` plays for Gene Mutation."""

from reference.conclusions import cost_or_minus_one
from reference.words import ladder_picture


def picture(start: str, end: str, bank: list[str]) -> dict[str, object]:
    note = "A line is one mutation. The answer counts the lines of the route, not its genes."
    return ladder_picture(start, end, bank, note) | {
        "words": {"state": "gene", "states": "genes", "step": "mutation", "steps": "mutations"},
        "conclusion": cost_or_minus_one("mutations"),
    }
