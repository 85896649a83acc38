from collections.abc import Iterator
from random import Random
from string import ascii_letters

Cell = tuple[int, int]
Path = tuple[Cell, ...]
MOST_PATHS = 600


def onwards(board: list[list[str]], path: Path) -> list[Cell]:
    rows, columns = range(len(board)), range(len(board[0]))
    if not path:
        return [(row, column) for row in rows for column in columns]
    row, column = path[-1]
    near = ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1))
    return [(r, c) for r, c in near if r in rows and c in columns and (r, c) not in path]


def limit_the_search(rng: Random, board: list[list[str]], word: str) -> dict[str, object]:
    """Cuts the word where too many paths spell it: a search with no pruning must pass too."""
    paths: list[Path] = [()]
    for at, letter in enumerate(word):
        paths = [(*p, (r, c)) for p in paths for r, c in onwards(board, p) if board[r][c] == letter]
        if len(paths) > MOST_PATHS:
            return {"word": word[:at]}
    return {}


def walk(rng: Random, board: list[list[str]]) -> str:
    path: Path = ()
    while len(path) < 15 and (cells := onwards(board, path)):
        path = (*path, rng.choice(cells))
    return "".join(board[row][column] for row, column in path)


def winding_words(rng: Random) -> Iterator[dict[str, object]]:
    """With few letters, many paths begin rightly and cross the one that succeeds."""
    for _ in range(150):
        letters, columns = rng.sample(ascii_letters, 2), rng.randint(3, 4)
        board = [rng.choices(letters, (2, 1), k=columns) for _ in range(3)]
        word = walk(rng, board)
        if rng.random() < 0.4:
            word = word[:-1] + rng.choice(letters)
        yield {"board": board, "word": word}


def dead_ends(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    for number in range(1, 7):
        letters = rng.sample(ascii_letters, 3)
        board = [rng.choices(letters, (3, 2, 1), k=6) for _ in range(6)]
        word = max((walk(rng, board) for _ in range(9)), key=len)
        yield f"winding word {number}", {"board": board, "word": word}
    common, rare = rng.sample(ascii_letters, 2)
    board = [[common] * 6 for _ in range(6)]
    board[4][5] = board[5][4] = rare
    yield "the last letters touch at a corner", {"board": board, "word": common * 8 + rare * 2}
