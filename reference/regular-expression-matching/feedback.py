from random import Random


def stars_that_fail(rng: Random, size: int) -> dict[str, object]:
    return {"s": "a" * (size - 1) + "b", "p": "a*" * (size // 2)}
