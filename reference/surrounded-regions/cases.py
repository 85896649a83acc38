from collections.abc import Iterator
from math import isqrt
from random import Random

from reference.graphs import cropped
from reference.grids import grid_of, orientations, random_grid, spiral

HOOK = "XOXXXXX", "XOXOOXX", "XOXXOXX", "XOOOOXX", "XXXXXOX", "XXXXXXX"


def keep_it_small(rng: Random, board: list[list[str]]) -> dict[str, object]:
    return {"board": cropped(board)}


def every_way_round(rng: Random) -> Iterator[dict[str, object]]:
    return ({"board": board} for board in orientations([list(row) for row in HOOK]))


def lake(rng: Random, size: int) -> dict[str, object]:
    side = isqrt(size)
    inside = random_grid(rng, side, side, {"O": 50, "X": 1})
    shore = ["X"] * (side + 2)
    return {"board": [shore, *(["X", *row, "X"] for row in inside), list(shore)]}


def lakes_and_channels(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    yield "one great lake", lake(rng, 198 * 198)
    yield "ragged regions", {"board": random_grid(rng, 200, 200, {"O": 58, "X": 42})}
    path = spiral(200, 200)
    del path[-rng.randrange(100, 2000)]
    channel = set(path)
    board = grid_of(200, 200, lambda cell: "O" if cell in channel else "X")
    yield "a spiral that is cut near its end", {"board": board}
