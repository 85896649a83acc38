from itertools import accumulate
from random import Random

from reference.arrays import Arguments


def falling(rng: Random, size: int) -> Arguments:
    return {"prices": sorted(rng.sample(range(10_001), size), reverse=True)}


def witness(prices: list[int]) -> str | None:
    trades = zip(accumulate(prices, min), prices, strict=True)
    paid, sold = max(trades, key=lambda trade: trade[1] - trade[0])
    return f"buy at {paid} and sell at {sold}" if sold > paid else None
