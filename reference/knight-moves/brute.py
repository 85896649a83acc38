"""List every square that exactly n jumps can reach, for n = 0, 1, 2 and so on."""

from itertools import product


def knight_moves(x: int, y: int) -> int:
    # A knight's jump is the only move between squares whose squared length is 5.
    moves = [(a, b) for a, b in product(range(-2, 3), repeat=2) if a * a + b * b == 5]
    squares = {(0, 0)}
    jumps = 0
    while (x, y) not in squares:
        squares = {(across + a, up + b) for across, up in squares for a, b in moves}
        jumps += 1
    return jumps
