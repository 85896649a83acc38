"""A* search on the whole board, guided by the straight-line distance in whole jumps."""

from heapq import heappop, heappush
from math import hypot, sqrt

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def far_knight(x: int, y: int) -> int:
    best = {(0, 0): 0}
    heap = [(0, 0, 0, 0)]
    while True:
        _, jumps, column, row = heappop(heap)
        if (column, row) == (x, y):
            return jumps
        for dx, dy in JUMPS:
            a, b = column + dx, row + dy
            if (a, b) not in best or jumps + 1 < best[a, b]:
                best[a, b] = jumps + 1
                estimate = int(hypot(x - a, y - b) / sqrt(5))
                heappush(heap, (jumps + 1 + estimate, jumps + 1, a, b))
