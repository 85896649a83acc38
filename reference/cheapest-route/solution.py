"""Dijkstra's algorithm: always go on from the cheapest town that is not yet settled."""

from heapq import heappop, heappush


def cheapest_route(n: int, roads: list[tuple[int, int, int]], start: int, end: int) -> int:
    roads_from: list[list[tuple[int, int]]] = [[] for _ in range(n)]
    for origin, destination, toll in roads:
        roads_from[origin].append((destination, toll))

    settled: set[int] = set()
    heap = [(0, start)]
    while heap:
        paid, town = heappop(heap)
        # All that still waits costs at least as much, and no toll is negative. So a town's first
        # time out of the heap is its cheapest, and the later ones can be ignored.
        if town == end:
            return paid
        if town not in settled:
            settled.add(town)
            for destination, toll in roads_from[town]:
                heappush(heap, (paid + toll, destination))
    return -1
