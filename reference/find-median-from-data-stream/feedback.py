from random import Random

from .cases import VALUES, asking_after_each


def asks_after_each_number(rng: Random, size: int) -> dict[str, object]:
    return {"calls": asking_after_each(rng.choices(VALUES, k=size // 2))}
