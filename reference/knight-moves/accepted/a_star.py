"""A* search, guided by a lower bound on the jumps that remain."""

from heapq import heappop, heappush
from math import ceil

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def knight_moves(x: int, y: int) -> int:
    def at_least(column: int, row: int) -> int:
        # One jump covers at most 2 along either axis, and 3 along the two together.
        across, up = abs(x - column), abs(y - row)
        return ceil(max(across / 2, up / 2, (across + up) / 3))

    best = {(0, 0): 0}
    heap = [(at_least(0, 0), 0, 0, 0)]
    while True:
        _, jumps, column, row = heappop(heap)
        if (column, row) == (x, y):
            return jumps
        for dx, dy in JUMPS:
            landing = (column + dx, row + dy)
            if landing not in best or jumps + 1 < best[landing]:
                best[landing] = jumps + 1
                heappush(heap, (jumps + 1 + at_least(*landing), jumps + 1, *landing))
