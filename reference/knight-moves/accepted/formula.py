"""A closed formula, with its two exceptions near the origin."""

from math import ceil

EXCEPTIONS = {(1, 0): 3, (2, 2): 4}


def knight_moves(x: int, y: int) -> int:
    short, long = sorted([abs(x), abs(y)])
    if (long, short) in EXCEPTIONS:
        return EXCEPTIONS[long, short]
    jumps = ceil(max(long / 2, (long + short) / 3))
    # Every jump changes the colour of the square, which fixes the parity of the count.
    return jumps + (jumps + long + short) % 2
