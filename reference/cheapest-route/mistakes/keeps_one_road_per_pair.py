"""Lets a later road between two towns replace an earlier one."""

from heapq import heappop, heappush


def cheapest_route(n, roads, start, end):
    roads_from = [{} for _ in range(n)]
    for origin, destination, toll in roads:
        roads_from[origin][destination] = toll

    settled = set()
    heap = [(0, start)]
    while heap:
        paid, town = heappop(heap)
        if town == end:
            return paid
        if town not in settled:
            settled.add(town)
            for destination, toll in roads_from[town].items():
                heappush(heap, (paid + toll, destination))
    return -1
