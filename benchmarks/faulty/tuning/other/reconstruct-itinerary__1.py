from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        targets = defaultdict(list)
        for a, b in sorted(tickets):
            targets[a].append(b)
        route = []

        def fly(airport):
            while targets[airport]:
                fly(targets[airport].pop())
            route.append(airport)

        fly("JFK")
        return route[::-1]
