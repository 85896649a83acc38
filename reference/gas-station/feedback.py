from random import Random

from .cases import hill


def last_station_works(rng: Random, size: int) -> dict[str, object]:
    return hill(rng, size, size - 1, 1)


def witness(gas: list[int], cost: list[int]) -> str | None:
    if sum(gas) >= sum(cost):
        return None
    return f"A lap burns {sum(cost)}, and the stations hold only {sum(gas)}."
