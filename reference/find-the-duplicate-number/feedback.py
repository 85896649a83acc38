from random import Random


def pair_at_the_end(rng: Random, size: int) -> dict[str, object]:
    return {"nums": [*rng.sample(range(1, size - 1), size - 2), size - 1, size - 1]}
