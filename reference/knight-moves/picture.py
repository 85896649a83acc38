"""The search that `judge explain` plays for Knight Moves."""

from reference.conclusions import cost_or_minus_one

Square = tuple[int, int]

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
# Wide enough that the rings around a near target are whole.
MARGIN = 30


def picture(x: int, y: int) -> dict[str, object]:
    columns = range(min(x, 0) - MARGIN, max(x, 0) + MARGIN + 1)
    rows = range(min(y, 0) - MARGIN, max(y, 0) + MARGIN + 1)

    def one_jump_from(square: Square) -> list[Square]:
        landings = ((square[0] + dx, square[1] + dy) for dx, dy in JUMPS)
        return [(column, row) for column, row in landings if column in columns and row in rows]

    return {
        "starts": [(0, 0)],
        "neighbours": one_jump_from,
        "goal": (x, y),
        "layout": "board",
        "words": {"state": "square", "states": "squares", "step": "jump", "steps": "jumps"},
        "conclusion": cost_or_minus_one("jumps"),
        "note": "A square's number is the fewest jumps to it. The board has no edge, but this "
        f"search strays at most {MARGIN} squares past the start or the target.",
    }
