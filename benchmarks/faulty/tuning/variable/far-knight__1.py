import heapq
import math

MOVES = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]


def far_knight(x: int, y: int) -> int:
    def estimate(a, b):
        return math.ceil(math.hypot(x - a, y - b) / math.sqrt(5) - 1e-9)

    best = {(0, 0): 0}
    heap = [(estimate(0, 0), 0, 0, 0)]
    while heap:
        f, g, a, b = heapq.heappop(heap)
        if a == x and b == y:
            return g
        if g > best[a, b]:
            continue
        for da, db in MOVES:
            na, nb = a + da, b + db
            if (na, nb) not in best or g + 1 < best[na, nb]:
                best[na, nb] = g + 1
                heapq.heappush(heap, (g + 1 + estimate(na, nb), f + 1, na, nb))
