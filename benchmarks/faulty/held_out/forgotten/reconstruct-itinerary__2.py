import heapq


def find_itinerary(tickets):
    departures = {}
    for origin, dest in tickets:
        if origin not in departures:
            departures[origin] = []
        heapq.heappush(departures[origin], dest)

    trip = []
    stack = ["JFK"]
    while stack:
        here = stack[-1]
        if departures[here]:
            stack.append(heapq.heappop(departures[here]))
        else:
            trip.append(stack.pop())
    trip.reverse()
    return trip
