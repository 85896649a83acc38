from random import Random

from reference.tries import random_word


def words_then_misses(rng: Random, size: int) -> dict[str, object]:
    calls = [["addWord", random_word(rng, 8, 8)] for _ in range(size // 2)]
    calls += [["search", random_word(rng, 7, 7) + "."] for _ in range(size // 2)]
    return {"calls": calls}
