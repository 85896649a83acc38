"""Adds each road in both directions."""

from heapq import heappop, heappush


def cheapest_route(n, roads, start, end):
    roads_from = [[] for _ in range(n)]
    for origin, destination, toll in roads:
        roads_from[origin].append((destination, toll))
        roads_from[destination].append((origin, toll))

    settled = set()
    heap = [(0, start)]
    while heap:
        paid, town = heappop(heap)
        if town == end:
            return paid
        if town not in settled:
            settled.add(town)
            for destination, toll in roads_from[town]:
                heappush(heap, (paid + toll, destination))
    return -1
