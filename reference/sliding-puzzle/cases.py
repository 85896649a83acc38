"""Rules and case generators for Sliding Puzzle."""

from collections.abc import Iterator
from functools import cache
from itertools import permutations
from random import Random

from reference.search import distances

Arguments = dict[str, object]
Cells = tuple[int, ...]

COLUMNS = 3
SOLVED: Cells = (1, 2, 3, 4, 5, 0)
MOST_MOVES = 21
FEW_MOVES = 4


def holds_each_number_once(board: list[list[int]]) -> bool:
    return sorted(cells_of(board)) == sorted(SOLVED)


def cells_of(board: list[list[int]]) -> Cells:
    return tuple(number for row in board for number in row)


def arguments(cells: Cells) -> Arguments:
    return {"board": [list(cells[:COLUMNS]), list(cells[COLUMNS:])]}


def swapped(cells: Cells, first: int, second: int) -> Cells:
    """With two numbers in each other's places."""
    return tuple({first: second, second: first}.get(number, number) for number in cells)


def neighbours(cells: Cells) -> list[Cells]:
    row, column = divmod(cells.index(0), COLUMNS)
    return [
        swapped(cells, 0, tile)
        for place, tile in enumerate(cells)
        if abs(place // COLUMNS - row) + abs(place % COLUMNS - column) == 1
    ]


@cache
def moves_needed() -> dict[Cells, int]:
    """For each solvable board, nearest first."""
    return distances([SOLVED], neighbours)


def needing(moves: int) -> list[Cells]:
    return [cells for cells, needed in moves_needed().items() if needed == moves]


def sweep(rng: Random) -> Iterator[Arguments]:
    """All 720 boards. The short solutions lead, since a board cannot be shrunk."""
    nearest = [cells for moves in range(FEW_MOVES + 1) for cells in needing(moves)]
    one_of_each = [rng.choice(needing(moves)) for moves in range(FEW_MOVES + 1, MOST_MOVES + 1)]
    unsolvable = [swapped(cells, 1, 2) for cells in nearest]
    everything = list(permutations(SOLVED))
    rng.shuffle(everything)
    yield from map(arguments, dict.fromkeys([*nearest, *one_of_each, *unsolvable, *everything]))


def large(rng: Random) -> Iterator[tuple[str, Arguments]]:
    (hardest,) = needing(MOST_MOVES)
    yield "the hardest board", arguments(hardest)
    for moves in range(MOST_MOVES - 3, MOST_MOVES):
        yield f"a board that takes {moves} moves", arguments(rng.choice(needing(moves)))
    for name, cells in ("solved", SOLVED), ("hardest", hardest):
        tiles = rng.sample(range(1, 6), 2)
        yield f"the {name} board with two tiles swapped", arguments(swapped(cells, *tiles))
