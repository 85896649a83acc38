from random import Random

from reference.arrays import NamedCases


def long_decline(rng: Random) -> NamedCases:
    prices = [9_990 - day * 999 // 10_000 + rng.randrange(10) for day in range(100_000)]
    yield "a decline with small rallies", {"prices": prices}
    dip, peak = rng.randrange(20_000, 30_000), rng.randrange(70_000, 80_000)
    prices = rng.choices(range(4000, 6000), k=100_000)
    prices[0], prices[dip], prices[peak], prices[-1] = 10_000, 100, 9000, 0
    yield "a long wait between the extremes", {"prices": prices}
