"""Generators. They draw only from `rng`, so that a seed always gives the same cases."""

from collections.abc import Iterator
from random import Random

MAX_DAYS, MAX_PRICE = 20_000, 1000


def sweep(rng: Random) -> Iterator[dict[str, object]]:
    for _ in range(300):
        # Drawing the shape afresh for each case finds more faults than one fixed shape.
        days, highest = rng.randint(1, 8), rng.choice([2, 10, MAX_PRICE])
        yield {"prices": [rng.randint(0, highest) for _ in range(days)]}


def large(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    prices = [rng.randint(0, MAX_PRICE) for _ in range(MAX_DAYS)]
    yield "random prices", {"prices": prices}
    yield "falling prices", {"prices": sorted(prices, reverse=True)}
