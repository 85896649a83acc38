from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, product
from random import Random

from reference.graphs import parts

CODES = ["".join(letters) for letters in product("ABJFKYZ", repeat=3) if letters != tuple("JFK")]


def has_a_trip(tickets: list[list[str]]) -> bool:
    departures = Counter(a for a, _ in tickets)
    arrivals = Counter(["JFK", *(b for _, b in tickets)])
    if departures - arrivals:
        return False
    number = {airport: at for at, airport in enumerate(arrivals)}
    return len(parts(len(number), [[number[a], number[b]] for a, b in tickets])) == 1


def tickets_for(rng: Random, trip: list[str]) -> dict[str, object]:
    return {"tickets": rng.sample([[a, b] for a, b in pairwise(trip)], len(trip) - 1)}


def take_a_trip(rng: Random, tickets: list[list[str]]) -> dict[str, object]:
    others = rng.choice([2, 3, 1 + len(tickets) // 10, 1 + len(tickets) // 2])
    airports = sorted({"JFK", tickets[0][0], *rng.sample(CODES, others - 1)} | {CODES[0]})
    trip = ["JFK"]
    while len(trip) <= len(tickets):
        if (airport := rng.choice(airports)) != trip[-1]:
            trip.append(airport)
    return tickets_for(rng, trip)


def one_way_door(rng: Random, size: int) -> dict[str, object]:
    """The least first flight has no way back, and round trips beyond it can go in any order."""
    door, *spokes = sorted(rng.sample(CODES, size // 2))
    tour = [airport for spoke in spokes for airport in (spoke, door)]
    return tickets_for(rng, ["JFK", "ZZX", "JFK", door, *tour][: size + 1])


def traps(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    yield "a one-way door", one_way_door(rng, 300)
    yield "no airport twice", tickets_for(rng, ["JFK", *rng.sample(CODES, 300)])
    hubs = ["JFK", *rng.sample(CODES[:200], 99)]
    detours = zip(hubs, rng.sample(CODES[200:], 100), strict=True)
    trip = [airport for hub, detour in detours for airport in (hub, detour, hub)]
    yield "a detour at every stop", tickets_for(rng, trip)
