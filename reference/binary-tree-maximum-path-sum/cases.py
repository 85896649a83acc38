from collections.abc import Iterator
from random import Random

from reference.trees import tree_of


def long_paths(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    values = rng.choices(range(-900, 1001), k=30_000)
    yield "a comb of mixed values", {"root": tree_of(rng, values, "comb")}
    values = rng.choices(range(-1000, 0), k=200)
    yield "only negative values", {"root": tree_of(rng, values, "random")}
