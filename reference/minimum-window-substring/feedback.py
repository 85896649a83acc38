from random import Random

from reference.arrays import Arguments, random_text


def needs_both_ends(rng: Random, size: int) -> Arguments:
    return {"s": f"Z{random_text(rng, 'abcd', size - 2)}Z", "t": "ZZ"}
