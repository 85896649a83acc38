"""List every square that exactly n jumps can reach, for n = 0, 1, 2 and so on."""

from functools import cache
from itertools import count, product

# A knight's jump is the only move between squares whose squared length is 5.
MOVES = [(a, b) for a, b in product(range(-2, 3), repeat=2) if a * a + b * b == 5]


@cache
def reached_in(jumps: int) -> set[tuple[int, int]]:
    if jumps == 0:
        return {(0, 0)}
    return {(across + a, up + b) for across, up in reached_in(jumps - 1) for a, b in MOVES}


def far_knight(x: int, y: int) -> int:
    return next(jumps for jumps in count() if (x, y) in reached_in(jumps))
