from collections.abc import Iterator
from itertools import combinations
from random import Random

from reference.graphs import Edges


def has_few_enough_flights(n: int, flights: Edges, src: int, dst: int, k: int) -> bool:
    return len(flights) <= n * (n - 1) // 2


def drop_extra_flights(
    rng: Random, n: int, flights: Edges, src: int, dst: int, k: int
) -> dict[str, object]:
    return {"flights": flights[: n * (n - 1) // 2]}


def end_to_end(rng: Random, n: int, flights: Edges, k: int) -> dict[str, object]:
    """A journey from the first city to the last, with the cities and flights then shuffled."""
    city = rng.sample(range(n), n)
    flights = [[city[a], city[b], price] for a, b, price in rng.sample(flights, len(flights))]
    return {"n": n, "flights": flights, "src": city[0], "dst": city[-1], "k": k}


def detours(rng: Random, n: int, reach: int) -> Edges:
    """A flight that skips cities costs more than those that it replaces, so the limit matters."""
    pairs = [(a, b) for a, b in combinations(range(n), 2) if b - a <= reach]
    return [[a, b, (b - a) ** 2 + rng.randrange(3)] for a, b in pairs]


def small_detours(rng: Random) -> Iterator[dict[str, object]]:
    for _ in range(200):
        n = rng.randint(4, 7)
        flights = [flight for flight in detours(rng, n, rng.randint(2, 3)) if rng.random() < 0.85]
        yield end_to_end(rng, n, flights, rng.randrange(1, n - 1))


def many_routes(rng: Random, size: int) -> dict[str, object]:
    """Every last flight is so dear that no route can be given up for its cost so far."""
    flights = detours(rng, size - 1, size) + [[a, size - 1, 10000 - 3 * a] for a in range(size - 1)]
    return end_to_end(rng, size, flights, size - 1)


def large_detours(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    yield "a great many cheap routes", many_routes(rng, 100)
    yield "the limit forces long flights", end_to_end(rng, 100, detours(rng, 100, 20), 17)
    yield "the last city is out of reach", end_to_end(rng, 100, detours(rng, 99, 5), 60)
    line = [[a, a + 1, rng.randint(9900, 10000)] for a in range(99)]
    yield "just enough changes", end_to_end(rng, 100, line, 98)
    yield "one change too few", end_to_end(rng, 100, line, 97)
