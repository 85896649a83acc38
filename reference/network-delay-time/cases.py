from collections.abc import Iterator
from itertools import permutations
from random import Random

from reference.graphs import Edges, random_tree


def often_reach_everyone(rng: Random, times: Edges, n: int, k: int) -> dict[str, object]:
    """Otherwise the answer for a sparse network is nearly always -1."""
    if rng.random() < 0.3:
        return {}
    order = sorted(rng.sample(range(1, n + 1), n), key=lambda computer: computer != k)
    links = {(order[a], order[b]): rng.choice(times)[2] for a, b in random_tree(rng, n, reach=3)}
    links |= {(u, v): w for u, v, w in times}
    kept = [[u, v, w] for (u, v), w in links.items()][:6000]
    return {"times": rng.sample(kept, len(kept))}


def long_routes(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    order = rng.sample(range(1, 101), 100)
    times = [[order[at], order[at + 1], rng.randint(95, 100)] for at in reversed(range(99))]
    yield "a slow chain, listed backwards", {"times": times, "n": 100, "k": order[0]}
    pairs = [(a, b) for a, b in permutations(range(100), 2) if b - a > -10]
    times = [[order[a], order[b], min(100, 2 * abs(b - a) - 1)] for a, b in pairs]
    rng.shuffle(times)
    yield "every short cut is slower", {"times": times, "n": 100, "k": order[0]}
