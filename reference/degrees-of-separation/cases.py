"""Rules and case generators for Degrees of Separation."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice, pairwise
from random import Random

from reference.sweeps import distinct

from .solution import degrees_of_separation, separation

Arguments = dict[str, object]
Pairs = list[tuple[int, int]]

MAX_PEOPLE, MAX_FRIENDSHIPS, MAX_QUERIES = 50_000, 100_000, 600
SMALL_NETWORK, SMALL_WORLD_DEGREES = 1000, 20
SWEEP_SIZE = 600
# In the largest network, this separation most favours two ends over one: a search from one end
# crosses most of the network, and at one more, each of two searches may need a further ring.
TELLING_SEPARATION = 10


def people_exist(n: int, friendships: Pairs, queries: Pairs) -> bool:
    return max(map(max, friendships + queries)) < n


def friendships_are_distinct(n: int, friendships: Pairs, queries: Pairs) -> bool:
    return len({(a, b) if a < b else (b, a) for a, b in friendships if a != b}) == len(friendships)


def large_networks_are_small_worlds(n: int, friendships: Pairs, queries: Pairs) -> bool:
    return (
        n <= SMALL_NETWORK
        or max(degrees_of_separation(n, friendships, queries)) <= SMALL_WORLD_DEGREES
    )


def arguments(n: int, friendships: Pairs, queries: Pairs) -> Arguments:
    return {"n": n, "friendships": friendships, "queries": queries}


def friends_in(n: int, friendships: Pairs) -> list[list[int]]:
    friends: list[list[int]] = [[] for _ in range(n)]
    for a, b in friendships:
        friends[a].append(b)
        friends[b].append(a)
    return friends


def shuffled(rng: Random, n: int, friendships: Pairs, queries: Pairs) -> Arguments:
    """With the people renumbered, and the friendships in any order and either way round."""
    number = rng.sample(range(n), n)
    pairs = [(number[a], number[b]) for a, b in friendships]
    pairs = [(a, b) if rng.random() < 0.5 else (b, a) for a, b in pairs]
    rng.shuffle(pairs)
    return arguments(n, pairs, [(number[a], number[b]) for a, b in queries])


def tiny_network(rng: Random) -> Arguments:
    """A forest of any lankiness, with friendships added at random."""
    n, reach = rng.randint(2, 12), rng.choice([1, 2, 4, 12])
    friendships = {
        (rng.randrange(max(0, person - reach), person), person)
        for person in range(1, n)
        if rng.random() < 0.92
    }
    friendships.update(rng.choices(list(combinations(range(n), 2)), k=rng.randint(0, n) // 2))
    queries = [(rng.randrange(n), rng.randrange(n)) for _ in range(rng.choice([1, 3, 8]))]
    return shuffled(rng, n, sorted(friendships), queries)


def rival_routes(rng: Random) -> Arguments:
    """Routes of nearly one length, among dead ends, tempt two searches to meet on a longer one."""
    n, shortest = 2, rng.randint(2, 4)
    friendships: Pairs = []
    for length in shortest, *rng.choices([shortest + 1, shortest + 2], [3, 1], k=rng.randint(1, 2)):
        friendships += pairwise([0, *range(n, n + length - 1), 1])
        n += length - 1
    for _ in range(rng.randint(0, 4)):
        friendships.append((rng.randrange(n), n))
        n += 1
    return shuffled(rng, n, friendships, [(0, 1), (1, 0)][: rng.choice([1, 2, 2])])


def tiny_cases(rng: Random) -> Iterator[Arguments]:
    # A guessed limit on the depth shows here, and not first on a network too large to shrink.
    for n in 14, 24:
        yield shuffled(rng, n, list(pairwise(range(n))), [(0, n - 1)])
    for _ in range(SWEEP_SIZE):
        yield rng.choice([tiny_network, rival_routes])(rng)


def bushy(rng: Random, people: Sequence[int]) -> Pairs:
    """Four friends each: everyone sits at two round tables, beside different people at each."""
    friendships: dict[frozenset[int], tuple[int, int]] = {}
    while len(friendships) < 2 * len(people):
        seats = rng.sample(people, len(people))
        for pair in pairwise([*seats, seats[0]]):
            friendships.setdefault(frozenset(pair), pair)
            # A third seating makes up for the few pairs that sat together twice.
            if len(friendships) == 2 * len(people):
                break
    return list(friendships.values())


def strangers(rng: Random, people: Sequence[int], count: int) -> Pairs:
    """Nobody is asked about twice, so that keeping an earlier search saves nothing."""
    asked = rng.sample(people, 2 * count)
    return list(zip(asked[:count], asked[count:], strict=True))


def largest_network(rng: Random) -> Arguments:
    friendships = bushy(rng, range(MAX_PEOPLE))
    friends = friends_in(MAX_PEOPLE, friendships)
    pairs = iter(strangers(rng, range(MAX_PEOPLE), 10 * MAX_QUERIES))
    queries = list(islice(pairs, MAX_QUERIES // 10))
    telling = (pair for pair in pairs if separation(friends, *pair) == TELLING_SEPARATION)
    queries += islice(telling, MAX_QUERIES - len(queries))
    return arguments(MAX_PEOPLE, friendships, rng.sample(queries, len(queries)))


def sweep(rng: Random) -> Iterator[Arguments]:
    return distinct(tiny_cases(rng))


def large(rng: Random) -> Iterator[tuple[str, Arguments]]:
    yield "most people and most queries", largest_network(rng)

    # Few pairs are unconnected, since even a search from both ends must exhaust one side.
    evens, odds, loner = range(0, 4000, 2), range(1, 4000, 2), 4000
    queries = [*strangers(rng, evens, 40), *strangers(rng, odds, 40)]
    queries += [(0, 1), (3, 2), (loner, 0), (1, loner), (loner, loner)]
    queries = rng.sample(queries, len(queries))
    friendships = bushy(rng, evens) + bushy(rng, odds)
    yield "two communities and a loner", arguments(loner + 1, friendships, queries)

    n = SMALL_NETWORK
    line = list(pairwise(range(n)))
    queries = [(0, n - 1), (n - 1, 1), *strangers(rng, range(n), 4)]
    yield "the longest chain", shuffled(rng, n, line, queries)

    queries = [(0, n // 2), (0, n // 2 + 1), *strangers(rng, range(n - 1), 4)]
    yield "a great circle", shuffled(rng, n - 1, [*line[:-1], (n - 2, 0)], queries)

    # Each pair of people knows both of the next pair.
    ladder = [(a, a // 2 * 2 + step) for a in range(200) for step in (2, 3)]
    yield "chains that double at every step", shuffled(rng, 202, ladder, [(0, 201), (0, 1)])

    star = [(0, fan) for fan in range(1, n)]
    queries = [(0, 1), (2, 0), *strangers(rng, range(n), 20)]
    yield "everyone knows one celebrity", shuffled(rng, n, star, queries)
