from random import Random


def square_grid(rng: Random, size: int) -> dict[str, object]:
    return {"m": size, "n": size}
