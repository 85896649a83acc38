"""The search that `judge explain` plays for Combination Lock."""

from reference.conclusions import cost_or_minus_one


def one_turn_from(code: str) -> list[str]:
    return [
        f"{code[:wheel]}{(int(digit) + notch) % 10}{code[wheel + 1 :]}"
        for wheel, digit in enumerate(code)
        for notch in (1, -1)
    ]


def picture(dead: list[str], target: str) -> dict[str, object]:
    return {
        "starts": ["0000"],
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
        "conclusion": cost_or_minus_one("turns"),
        "note": "A line is one turn of one wheel. Every code has eight neighbours.",
    }
