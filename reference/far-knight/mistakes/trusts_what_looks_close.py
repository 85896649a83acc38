"""A* search with the Manhattan distance, which is up to three times too high."""

from heapq import heappop, heappush

JUMPS = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def far_knight(x, y):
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
                estimate = abs(x - a) + abs(y - b)
                heappush(heap, (jumps + 1 + estimate, jumps + 1, a, b))
