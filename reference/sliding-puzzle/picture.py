"""The search that `judge explain` plays for Sliding Puzzle."""

from reference.conclusions import cost_or_minus_one

from .cases import COLUMNS, SOLVED, Cells, cells_of, neighbours


def label(cells: Cells) -> str:
    shown = [str(number) if number else "·" for number in cells]
    return f"{' '.join(shown[:COLUMNS])}\n{' '.join(shown[COLUMNS:])}"


def picture(board: list[list[int]]) -> dict[str, object]:
    return {
        "starts": [cells_of(board)],
        "neighbours": neighbours,
        "goal": SOLVED,
        "label": label,
        "words": {"state": "board", "states": "boards", "step": "move", "steps": "moves"},
        "conclusion": cost_or_minus_one("moves"),
        "note": "Each box is a whole board, and its dot is the gap. A line slides one tile.",
    }
