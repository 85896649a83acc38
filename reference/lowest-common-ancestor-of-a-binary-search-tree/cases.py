from collections.abc import Iterator
from random import Random

from reference.trees import level_order, tree_of


def deep_neighbours(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    """Two nodes that are picked by chance nearly always part close to the root."""
    for shape in "random", "balanced", "comb", "winding chain":
        values = sorted(rng.sample(range(-(10**9), 10**9), 3000))
        root = tree_of(rng, values, shape)
        deepest = values.index(level_order(root)[-1].val)
        p, q = rng.sample(values[max(0, deepest - 4) : deepest + 5], 2)
        yield f"{shape}, with both nodes far down", {"root": root, "p": p, "q": q}
