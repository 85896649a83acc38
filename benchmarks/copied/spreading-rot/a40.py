import heapq
import math

# Dijkstra with every rotten orange as a source, all weights are 1
def spreading_rot(grid: list[list[int]]) -> int:
    dist = {}
    pq = []
    for r, row in enumerate(grid):
        for c, val in enumerate(row):
            if val == 1:
                dist[r, c] = math.inf
            elif val == 2:
                dist[r, c] = 0
                heapq.heappush(pq, (0, r, c))

    if len(dist) == 0:
        return 0

    while pq:
        d, r, c = heapq.heappop(pq)
        if d > dist[r, c]:
            continue
        for v in [(r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c)]:
            if v in dist and d + 1 < dist[v]:
                dist[v] = d + 1
                heapq.heappush(pq, (d + 1, v[0], v[1]))

    far = max(dist.values())
    if far == math.inf:
        return -1
    return far
