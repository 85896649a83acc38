from random import Random


def restless_prices(rng: Random, size: int) -> dict[str, object]:
    return {"prices": rng.choices(range(1001), k=size)}
