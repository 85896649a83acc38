from collections.abc import Iterator

from reference.arrays import Arguments

from .cases import CELLS, PEERS


def witness(board: list[list[str]]) -> str | None:
    for (a, b), (c, d) in PEERS:
        if board[a][b] == board[c][d] != ".":
            return f"board[{a}][{b}] and board[{c}][{d}] are both {board[a][b]}"
    return None


def shrink(board: list[list[str]]) -> Iterator[Arguments]:
    for row, column in CELLS:
        if board[row][column] != ".":
            smaller = [list(cells) for cells in board]
            smaller[row][column] = "."
            yield {"board": smaller}
