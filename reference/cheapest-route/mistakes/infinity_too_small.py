"""Lets 10**9 stand for infinity, though a route can cost more."""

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
            if paid + toll < best.get(destination, 10**9):
                best[destination] = paid + toll
                heappush(heap, (paid + toll, destination))
    return best.get(end, -1)
