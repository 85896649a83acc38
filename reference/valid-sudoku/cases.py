from collections.abc import Iterator
from itertools import combinations, product
from random import Random

from reference.arrays import Arguments, NamedCases, shuffled

DIGITS = "123456789"
CELLS = list(product(range(9), repeat=2))
PEERS = [
    ((a, b), (c, d))
    for (a, b), (c, d) in combinations(CELLS, 2)
    if a == c or b == d or (a // 3, b // 3) == (c // 3, d // 3)
]


def leave_few_clashes(rng: Random, board: list[list[str]]) -> Arguments:
    """Blanks the cells that clash, but may spare one of them."""
    board = [list(row) for row in board]
    taken: set[tuple[int, int, str]] = set()
    spare_one = rng.random() < 0.4
    for row, column in shuffled(rng, CELLS):
        digit = board[row][column]
        marks = {(0, row, digit), (1, column, digit), (2, row // 3 * 3 + column // 3, digit)}
        if digit == "." or taken.isdisjoint(marks):
            taken |= marks
        elif spare_one:
            spare_one = False
        else:
            board[row][column] = "."
    return {"board": board}


def solved_board(rng: Random) -> list[list[str]]:
    digits = shuffled(rng, DIGITS)
    rows, columns = (
        [3 * band + at for band in shuffled(rng, range(3)) for at in shuffled(rng, range(3))]
        for _ in range(2)
    )
    return [[digits[(3 * row + row // 3 + column) % 9] for column in columns] for row in rows]


def full_boards(rng: Random) -> NamedCases:
    yield "solved", {"board": solved_board(rng)}
    board = solved_board(rng)
    board[2], board[3] = board[3], board[2]
    yield "two rows change boxes", {"board": board}
    yield "every sum is 45", {"board": [["5"] * 9 for _ in range(9)]}
    yield "blank", {"board": [["."] * 9 for _ in range(9)]}


def every_clash(rng: Random) -> Iterator[Arguments]:
    """Each pair of cells that can clash does so alone, with sound boards in between."""
    for count, pair in enumerate(shuffled(rng, PEERS)):
        board, digit = [["."] * 9 for _ in range(9)], rng.choice(DIGITS)
        for row, column in pair:
            board[row][column] = digit
        yield {"board": board}
        if count % 9 == 0:
            kept = rng.random()
            board = solved_board(rng)
            yield {"board": [[each if rng.random() < kept else "." for each in r] for r in board]}
