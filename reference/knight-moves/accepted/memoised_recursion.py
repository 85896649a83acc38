"""Recursion from the target towards the origin, with a table of the answers so far."""


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        known = {(0, 0): 0, (1, 1): 2, (2, 0): 2, (0, 2): 2}

        def jumps(column: int, row: int) -> int:
            column, row = square = abs(column), abs(row)
            if square not in known:
                known[square] = 1 + min(jumps(column - 2, row - 1), jumps(column - 1, row - 2))
            return known[square]

        return jumps(x, y)
