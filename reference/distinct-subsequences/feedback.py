from random import Random


def never_finished(rng: Random, size: int) -> dict[str, object]:
    return {"s": "b" + "a" * (size - 1), "t": "a" * (size // 2) + "b"}
