from random import Random

from .cases import VALUES


def median_of(rng: Random, size: int) -> dict[str, object]:
    return {"nums": rng.choices(VALUES, k=size), "k": size // 2}
