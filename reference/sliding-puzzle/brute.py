"""Lower an estimate for every board, again and again, until none can be lowered."""

from functools import cache
from itertools import permutations

UNKNOWN = 720


@cache
def fewest_moves() -> dict[tuple[complex, ...], int]:
    """A board is written as the place of the gap, then of tile 1, and so on."""
    places = [complex(row, column) for row in range(2) for column in range(3)]
    estimate = dict.fromkeys(permutations(places), UNKNOWN)
    estimate[(places[-1], *places[:-1])] = 0
    before = None
    while estimate != before:
        before = dict(estimate)
        for gap, *tiles in before:
            for place in tiles:
                if abs(place - gap) == 1:
                    slid = (place, *(gap if other == place else other for other in tiles))
                    estimate[slid] = min(estimate[slid], before[(gap, *tiles)] + 1)
    return estimate


def sliding_puzzle(board: list[list[int]]) -> int:
    place = {board[row][column]: complex(row, column) for row in range(2) for column in range(3)}
    moves = fewest_moves()[tuple(place[number] for number in range(6))]
    return -1 if moves == UNKNOWN else moves
