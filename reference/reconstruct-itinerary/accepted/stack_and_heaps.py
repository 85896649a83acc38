from collections import defaultdict
from heapq import heappop, heappush


def find_itinerary(tickets: list[list[str]]) -> list[str]:
    departures: defaultdict[str, list[str]] = defaultdict(list)
    for origin, destination in tickets:
        heappush(departures[origin], destination)
    stack, backwards = ["JFK"], []
    while stack:
        if departures[stack[-1]]:
            stack.append(heappop(departures[stack[-1]]))
        else:
            backwards.append(stack.pop())
    return backwards[::-1]
