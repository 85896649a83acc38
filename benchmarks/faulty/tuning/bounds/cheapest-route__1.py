import heapq
from math import inf


def cheapest_route(n, roads, start, end):
    out = [[] for _ in range(n)]
    for origin, destination, toll in roads:
        out[origin].append((destination, toll))
    best = [inf] * n
    best[start] = 0
    pq = [(0, start)]
    while pq:
        paid, town = heapq.heappop(pq)
        if paid >= best[town]:
            continue
        for nxt, toll in out[town]:
            if paid + toll < best[nxt]:
                best[nxt] = paid + toll
                heapq.heappush(pq, (best[nxt], nxt))
    return -1 if best[end] == inf else best[end]
