from functools import cache
from math import inf


def find_cheapest_price(n: int, flights: list[list[int]], src: int, dst: int, k: int) -> int:
    leaving: list[list[tuple[int, int]]] = [[] for _ in range(n)]
    for origin, destination, price in flights:
        leaving[origin].append((destination, price))

    @cache
    def fare(city: int, flights_left: int) -> float:
        if city == dst:
            return 0
        options = leaving[city] if flights_left else []
        return min((price + fare(to, flights_left - 1) for to, price in options), default=inf)

    best = fare(src, k + 1)
    return -1 if best == inf else int(best)
