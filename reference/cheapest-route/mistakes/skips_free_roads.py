"""Takes a toll of zero to mean that there is no road."""

from heapq import heappop, heappush


def cheapest_route(n, roads, start, end):
    roads_from = [[] for _ in range(n)]
    for origin, destination, toll in roads:
        if toll:
            roads_from[origin].append((destination, toll))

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
