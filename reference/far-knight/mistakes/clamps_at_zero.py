"""Mirrors the target, and then forbids negative coordinates."""

from heapq import heappop, heappush
from math import hypot, sqrt

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def far_knight(x, y):
    x, y = abs(x), abs(y)
    best = {(0, 0): 0}
    heap = [(0, 0, 0, 0)]
    while True:
        _, jumps, column, row = heappop(heap)
        if (column, row) == (x, y):
            return jumps
        for dx, dy in JUMPS:
            a, b = column + dx, row + dy
            if a >= 0 and b >= 0 and ((a, b) not in best or jumps + 1 < best[a, b]):
                best[a, b] = jumps + 1
                estimate = int(hypot(x - a, y - b) / sqrt(5))
                heappush(heap, (jumps + 1 + estimate, jumps + 1, a, b))
