"""Returns when the end joins the heap, and not when it leaves."""

from collections import defaultdict
from heapq import heappop, heappush


def cheapest_route(n, roads, start, end):
    if start == end:
        return 0
    roads_from = defaultdict(list)
    for origin, destination, toll in roads:
        roads_from[origin].append((destination, toll))
    best = {start: 0}
    heap = [(0, start)]
    while heap:
        paid, town = heappop(heap)
        for destination, toll in roads_from[town]:
            if destination == end:
                return paid + toll
            if destination not in best or paid + toll < best[destination]:
                best[destination] = paid + toll
                heappush(heap, (paid + toll, destination))
    return -1
