from random import Random


def flaw_in_the_middle(rng: Random, size: int) -> dict[str, object]:
    side = "a" * (size // 2 - 1)
    return {"s": f"{side}bc{side}"}
