"""Dijkstra's algorithm with a sorted set, which moves a town up when its cost falls."""

from sortedcontainers import SortedSet


def cheapest_route(n: int, roads: list[tuple[int, int, int]], start: int, end: int) -> int:
    tolls: list[dict[int, int]] = [{} for _ in range(n)]
    for origin, destination, toll in roads:
        tolls[origin][destination] = min(toll, tolls[origin].get(destination, toll))
    best = {start: 0}
    waiting = SortedSet([(0, start)])
    while waiting:
        paid, town = waiting.pop(0)
        for destination, toll in tolls[town].items():
            if destination not in best or paid + toll < best[destination]:
                waiting.discard((best.get(destination), destination))
                best[destination] = paid + toll
                waiting.add((paid + toll, destination))
    return best.get(end, -1)
