"""Rules and case generators for Cheapest Route."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from random import Random

from reference.sweeps import distinct

Arguments = dict[str, object]
Road = tuple[int, int, int]

MAX_TOWNS, MAX_ROADS, MAX_TOLL = 20_000, 40_000, 1_000_000
SWEEP_SIZE = 800


def towns_exist(n: int, roads: list[Road], start: int, end: int) -> bool:
    return start < n and end < n and all(a < n and b < n for a, b, _ in roads)


def arguments(n: int, roads: Sequence[Road], start: int, end: int) -> Arguments:
    return {"n": n, "roads": [list(road) for road in roads], "start": start, "end": end}


def disguised(rng: Random, n: int, roads: list[Road]) -> Arguments:
    """From the first town to the last, but with the towns renumbered and the roads shuffled."""
    names = rng.sample(range(n), n)
    renamed = [(names[a], names[b], toll) for a, b, toll in roads]
    rng.shuffle(renamed)
    return arguments(n, renamed, names[0], names[-1])


def smallest_cases() -> Iterator[Arguments]:
    """One road, two parallel roads, and a direct road against a detour."""
    for start, end, toll in product((0, 1), repeat=3):
        yield arguments(2, [(0, 1, toll)], start, end)
    for first, second in (1, 2), (2, 1):
        yield arguments(2, [(0, 1, first), (0, 1, second)], 0, 1)
    for direct, first, second in product((1, 3), (0, 1, 2), (0, 1)):
        detour = [(0, 2, direct), (0, 1, first), (1, 2, second)]
        yield arguments(3, detour, 0, 2)
        yield arguments(4, [*detour, (2, 3, 1)], 0, 3)


def random_roads(rng: Random, n: int, count: int, dearest: int) -> list[Road]:
    towns = range(n)
    origins, destinations = rng.choices(towns, k=count), rng.choices(towns, k=count)
    return list(zip(origins, destinations, rng.choices(range(dearest + 1), k=count), strict=True))


def tiny_case(rng: Random) -> Arguments:
    n, dearest = rng.randint(2, 7), rng.choice([1, 3, 9, 30])
    roads = random_roads(rng, n, rng.randint(1, 2 * n), dearest)
    if rng.random() < 0.35:
        return arguments(n, roads, rng.randrange(n), rng.randrange(n))
    # Random roads seldom make the best route a long one, so lay one and overcharge for shortcuts.
    roads = [(a, b, toll * max(1, b - a)) for a, b, toll in roads]
    roads += [(a, b, rng.randint(0, dearest) // 2) for a, b in pairwise(range(n))]
    return disguised(rng, n, roads)


def tiny_cases(rng: Random) -> Iterator[Arguments]:
    fixed = list(smallest_cases())
    yield from fixed
    for _ in range(SWEEP_SIZE - len(fixed)):
        yield tiny_case(rng)


def ever_cheaper_offers(rng: Random, size: int) -> Arguments:
    """A cheap chain, and a dear road from the start to each town on it.

    All the towns wait at once, and each has a cheaper offer to come from every town before it.
    """
    chain = [(a, b, 1) for a, b in pairwise(range(size))]
    return disguised(rng, size, chain + [(0, town, 3 * town) for town in range(2, size)])


def forks(count: int) -> list[Road]:
    """A row of diamonds, whose two sides cost the same."""
    sides = [(0, 1, 1), (0, 2, 2), (1, 3, 2), (2, 3, 1)]
    return [(3 * at + a, 3 * at + b, toll) for at in range(count) for a, b, toll in sides]


def streets(rng: Random, side: int) -> list[Road]:
    towns = range(side * side)
    pairs = [(town, town + 1) for town in towns if (town + 1) % side]
    pairs += [(town, town + side) for town in towns[:-side]]
    return [(a, b, rng.randint(0, 99)) for pair in pairs for a, b in (pair, pair[::-1])]


def sweep(rng: Random) -> Iterator[Arguments]:
    return distinct(tiny_cases(rng))


def large(rng: Random) -> Iterator[tuple[str, Arguments]]:
    yield "every town has ever cheaper offers", ever_cheaper_offers(rng, MAX_TOWNS)

    last = MAX_TOWNS - 1
    towns = [0, *rng.sample(range(1, last), last - 1), last]
    chain = [(b, a, MAX_TOLL) for a, b in pairwise(towns)]
    yield "dearest possible route", arguments(MAX_TOWNS, chain, last, 0)
    yield "most towns, and one road", arguments(MAX_TOWNS, [(0, last, 7)], 0, last)

    roads = random_roads(rng, 2000, MAX_ROADS - 1, 999)
    yield "most roads, and none to the end", disguised(rng, 2001, [*roads, (2000, 0, 1)])
    yield "forks that cost the same either way", disguised(rng, 901, forks(300))
    yield "city streets", disguised(rng, 50 * 50, streets(rng, 50))
