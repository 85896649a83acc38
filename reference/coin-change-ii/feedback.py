from random import Random


def every_value(rng: Random, size: int) -> dict[str, object]:
    return {"amount": size, "coins": list(range(1, size + 1))}
