from random import Random

from .cases import up_and_down


def fills_and_empties(rng: Random, size: int) -> dict[str, object]:
    return {"calls": up_and_down(rng.sample(range(10**6), size // 4))}
