from collections.abc import Iterator
from random import Random
from string import ascii_lowercase

from reference.grids import Grid, beside
from reference.tries import near_miss, random_word


def random_board(rng: Random, rows: int, columns: int, letters: str) -> Grid[str]:
    return [rng.choices(letters, k=columns) for _ in range(rows)]


def walks(rng: Random, board: Grid[str], count: int) -> list[str]:
    """Most can be spelt. Others may return to a cell, or are a letter out."""
    words = []
    for _ in range(count):
        path = [(rng.randrange(len(board)), rng.randrange(len(board[0])))]
        may_return = rng.random() < 0.25
        for _ in range(rng.randrange(10)):
            steps = [cell for cell in beside(board, path[-1]) if may_return or cell not in path]
            if steps:
                path.append(rng.choice(steps))
        word = "".join(board[row][column] for row, column in path)
        words.append(near_miss(rng, word, 10) if rng.random() < 0.25 else word)
    return list(dict.fromkeys(words))


def small_boards(rng: Random) -> Iterator[dict[str, object]]:
    for number in range(300):
        letters = ascii_lowercase[: rng.randint(2, 5)]
        most = 3 if number < 200 else 4
        board = random_board(rng, rng.randint(1, most), rng.randint(2, most), letters)
        words = [*walks(rng, board, rng.randint(1, 6)), random_word(rng, 2, 4, letters)]
        yield {"board": board, "words": list(dict.fromkeys(words))}


def large_boards(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    for rows, columns, kinds in (1, 12, 3), (12, 1, 3), (5, 9, 4), (12, 12, 6), (12, 12, 26):
        board = random_board(rng, rows, columns, ascii_lowercase[:kinds])
        name = f"{rows} by {columns}, of {kinds} letters"
        yield name, {"board": board, "words": walks(rng, board, 400)}

    letter = rng.choice(ascii_lowercase)
    words = [letter * length for length in range(1, 11)]
    yield "one letter", {"board": random_board(rng, 4, 4, letter), "words": words}

    # Both ends of each word match all over the board, and each of its letters is there.
    board = random_board(rng, 12, 12, letter)
    for at, other in zip(rng.sample(range(144), 52), ascii_lowercase * 2, strict=True):
        board[at // 12][at % 12] = other
    alike: dict[str, None] = {}
    while len(alike) < 30_000:
        alike[letter * 4 + random_word(rng, 4, 4) + letter * 2] = None
    yield "many words that begin and end alike", {"board": board, "words": list(alike)}
