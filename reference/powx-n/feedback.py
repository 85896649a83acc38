from random import Random


def close_to_one(rng: Random, size: int) -> dict[str, object]:
    return {"x": 1 + 1 / size, "n": size}
