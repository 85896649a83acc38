from collections.abc import Iterator
from random import Random

from reference.trees import SHAPES, copy_of, level_order, tree_of


def near_copies(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    for shape in SHAPES:
        p = tree_of(rng, rng.choices(range(-9999, 10_000), k=100), shape)
        q = copy_of(p)
        level_order(q)[-1].val += 1
        yield f"{shape}, copied", {"p": p, "q": copy_of(p)}
        yield f"{shape}, with the last value changed", {"p": p, "q": q}
