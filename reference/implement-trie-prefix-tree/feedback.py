from random import Random

from reference.tries import random_word


def words_then_misses(rng: Random, size: int) -> dict[str, object]:
    methods = ["insert"] * (size // 2) + ["startsWith"] * (size // 2)
    return {"calls": [[method, random_word(rng, 6, 6)] for method in methods]}
