"""Marks a town as it joins the heap, as breadth-first search would."""

from collections import defaultdict
from heapq import heappop, heappush


def cheapest_route(n, roads, start, end):
    roads_from = defaultdict(list)
    for origin, destination, toll in roads:
        roads_from[origin].append((destination, toll))
    best = {start: 0}
    heap = [(0, start)]
    while heap:
        paid, town = heappop(heap)
        for destination, toll in roads_from[town]:
            if destination not in best:
                best[destination] = paid + toll
                heappush(heap, (paid + toll, destination))
    return best.get(end, -1)
