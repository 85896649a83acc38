"""The search that `judge explain` plays for Knight Moves."""

from .solution import JUMPS

Square = tuple[int, int]


def one_jump_from(square: Square) -> list[Square]:
    x, y = square
    return [(x + dx, y + dy) for dx, dy in JUMPS]


def picture(x: int, y: int) -> dict[str, object]:
    return {
        "starts": [(0, 0)],
        "neighbours": one_jump_from,
        "goal": (x, y),
        "layout": "board",
        "words": {"state": "square", "states": "squares", "step": "jump", "steps": "jumps"},
        "note": "The board has no edge, so the search spreads in every direction.",
    }
