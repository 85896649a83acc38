from collections.abc import Iterator
from random import Random

from reference.graphs import random_tree, relabelled

MOST = 2000


def tangled_parts(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    forest = rng.sample(random_tree(rng, MOST, reach=3), MOST - rng.randint(5, 40))
    yield "a few deep trees", {"n": MOST, "edges": relabelled(rng, MOST, forest)}
    close = [[a, b] for b in range(MOST) for a in range(b - b % 8, b)]
    edges = relabelled(rng, MOST, rng.sample(close, 2500))
    yield "many small parts with cycles", {"n": MOST, "edges": edges}
