"""Dijkstra's algorithm with a table of the best costs so far, run until the heap is empty."""

from collections import defaultdict
from heapq import heappop, heappush


def cheapest_route(n: int, roads: list[tuple[int, int, int]], start: int, end: int) -> int:
    roads_from = defaultdict(list)
    for origin, destination, toll in roads:
        roads_from[origin].append((destination, toll))
    best = {start: 0}
    heap = [(0, start)]
    while heap:
        paid, town = heappop(heap)
        for destination, toll in roads_from[town]:
            if destination not in best or paid + toll < best[destination]:
                best[destination] = paid + toll
                heappush(heap, (paid + toll, destination))
    return best.get(end, -1)
