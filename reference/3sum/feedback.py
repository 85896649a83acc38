from random import Random

from reference.arrays import Arguments


def no_triple(rng: Random, size: int) -> Arguments:
    """Three odd numbers never add up to 0."""
    return {"nums": rng.sample(range(-99_999, 100_000, 2), size)}
