from random import Random


def cooling(rng: Random, size: int) -> dict[str, object]:
    return {"temperatures": [*sorted(rng.choices(range(30, 100), k=size - 1), reverse=True), 100]}
