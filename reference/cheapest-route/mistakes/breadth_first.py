"""Uses a plain queue, and so adds up the tolls of a route with the fewest roads."""

from collections import defaultdict, deque


def cheapest_route(n, roads, start, end):
    roads_from = defaultdict(list)
    for origin, destination, toll in roads:
        roads_from[origin].append((destination, toll))
    paid = {start: 0}
    queue = deque([start])
    while queue:
        town = queue.popleft()
        for destination, toll in roads_from[town]:
            if destination not in paid:
                paid[destination] = paid[town] + toll
                queue.append(destination)
    return paid.get(end, -1)
