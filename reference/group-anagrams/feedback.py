from random import Random
from string import ascii_lowercase

from reference.arrays import Arguments, random_text


def all_apart(rng: Random, size: int) -> Arguments:
    return {"strs": [random_text(rng, ascii_lowercase, 10) for _ in range(size)]}
