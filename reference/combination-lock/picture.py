"""The search that `judge explain` plays for Combination Lock."""

from .solution import START, one_turn_from


def picture(dead: list[str], target: str) -> dict[str, object]:
    return {
        "starts": [START],
        "neighbours": one_turn_from,
        "goal": target,
        "blocked": dead,
        "words": {
            "state": "code",
            "states": "codes",
            "step": "turn",
            "steps": "turns",
            "blocked": "dead",
        },
        "note": "A line is one turn of one wheel. Every code has eight neighbours.",
    }
