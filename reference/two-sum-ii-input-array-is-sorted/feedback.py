from random import Random

from reference.arrays import Arguments


def pair_in_the_middle(rng: Random, size: int) -> Arguments:
    others = rng.choices(range(-1000, 1001, 4), k=size - 2)
    return {"numbers": sorted([*others, 1, 5]), "target": 6}
