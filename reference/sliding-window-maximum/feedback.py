from random import Random

from reference.arrays import Arguments


def falling(rng: Random, size: int) -> Arguments:
    nums = sorted(rng.sample(range(-10_000, 10_001), size), reverse=True)
    return {"nums": nums, "k": size // 2}
