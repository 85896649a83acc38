from collections.abc import Iterator


def find_cheapest_price(n: int, flights: list[list[int]], src: int, dst: int, k: int) -> int:
    def fares(path: list[int], paid: int) -> Iterator[int]:
        if path[-1] == dst:
            yield paid
        elif len(path) - 1 <= k:
            for a, b, price in flights:
                if a == path[-1] and b not in path:
                    yield from fares([*path, b], paid + price)

    return min(fares([src], 0), default=-1)
