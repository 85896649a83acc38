from collections import defaultdict


def find_itinerary(tickets: list[list[str]]) -> list[str]:
    departures: defaultdict[str, list[str]] = defaultdict(list)
    # In reverse, so that `pop` gives the least destination.
    for origin, destination in sorted(tickets, reverse=True):
        departures[origin].append(destination)
    backwards: list[str] = []

    def fly_from(airport: str) -> None:
        while departures[airport]:
            fly_from(departures[airport].pop())
        backwards.append(airport)

    fly_from("JFK")
    return backwards[::-1]
