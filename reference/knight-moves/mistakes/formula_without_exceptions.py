"""A closed formula that holds everywhere but on eight squares near the origin."""

from math import ceil


def knight_moves(x, y):
    x, y = abs(x), abs(y)
    jumps = ceil(max(x / 2, y / 2, (x + y) / 3))
    return jumps + (jumps + x + y) % 2
