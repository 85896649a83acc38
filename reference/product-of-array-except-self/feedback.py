from random import Random

from reference.arrays import Arguments


def only_signs(rng: Random, size: int) -> Arguments:
    return {"nums": rng.choices((-1, 1), k=size)}
