"""Try every route that visits no town twice."""

from collections.abc import Iterator


def cheapest_route(n: int, roads: list[tuple[int, int, int]], start: int, end: int) -> int:
    def totals(route: list[int]) -> Iterator[int]:
        if route[-1] == end:
            yield 0
            return
        for origin, destination, toll in roads:
            if origin == route[-1] and destination not in route:
                yield from (toll + rest for rest in totals([*route, destination]))

    return min(totals([start]), default=-1)
