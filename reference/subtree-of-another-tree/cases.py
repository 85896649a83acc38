from collections.abc import Iterator
from random import Random

from reference.trees import copy_of, level_order, tree_of


def planted(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    """With only two values, there are false starts all over the tree."""
    for shape in "random", "comb":
        values = rng.sample(range(-9999, 10_000), 2)
        root, sub_root = (tree_of(rng, rng.choices(values, k=1000), shape) for _ in range(2))
        level_order(root)[-1].right = sub_root
        changed = copy_of(sub_root)
        level_order(changed)[-1].val += 1
        yield f"{shape}, with a deep match", {"root": root, "sub_root": sub_root}
        yield f"{shape}, with one value wrong", {"root": root, "sub_root": changed}
