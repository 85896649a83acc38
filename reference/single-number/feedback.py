from random import Random


def single_at_the_end(rng: Random, size: int) -> dict[str, object]:
    single, *values = rng.sample(range(30_000), size // 2)
    return {"nums": [*values, *values, single]}
