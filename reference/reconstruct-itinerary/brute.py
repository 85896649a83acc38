def find_itinerary(tickets: list[list[str]]) -> list[str]:
    def complete(trip: list[str], left: list[list[str]]) -> list[str]:
        for at, (a, b) in enumerate(left):
            if a == trip[-1] and (whole := complete([*trip, b], left[:at] + left[at + 1 :])):
                return whole
        return [] if left else trip

    return complete(["JFK"], sorted(tickets))
