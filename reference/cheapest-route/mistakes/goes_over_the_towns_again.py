"""Finds the cheapest waiting town by looking at all of them."""

from collections import defaultdict


def cheapest_route(n, roads, start, end):
    roads_from = defaultdict(list)
    for origin, destination, toll in roads:
        roads_from[origin].append((destination, toll))
    best, waiting = {start: 0}, {start}
    while waiting:
        town = min(waiting, key=lambda each: best[each])
        waiting.remove(town)
        for destination, toll in roads_from[town]:
            if destination not in best or best[town] + toll < best[destination]:
                best[destination] = best[town] + toll
                waiting.add(destination)
    return best.get(end, -1)
