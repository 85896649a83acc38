from random import Random

from reference.arrays import Arguments


def one_repeat(rng: Random, size: int) -> Arguments:
    values = rng.sample(range(-10_000, 10_001), size - 1)
    return {"nums": [*values, values[-1]], "k": 1}
