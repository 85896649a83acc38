from collections import defaultdict


def find_itinerary(tickets: list[list[str]]) -> list[str]:
    departures: defaultdict[str, list[str]] = defaultdict(list)
    for origin, destination in tickets:
        departures[origin].append(destination)

    def tickets_in_reach(airport: str, seen: set[str]) -> int:
        if airport in seen:
            return 0
        seen.add(airport)
        return sum(1 + tickets_in_reach(each, seen) for each in departures[airport])

    trip = ["JFK"]
    for left in reversed(range(len(tickets))):
        options = departures[trip[-1]]
        for destination in sorted(set(options)):
            options.remove(destination)
            if tickets_in_reach(destination, set()) == left:
                trip.append(destination)
                break
            options.append(destination)
    return trip
