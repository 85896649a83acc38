from random import Random

from reference.arrays import NamedCases


def wide_windows(rng: Random) -> NamedCases:
    nums = rng.choices(range(-10_000, 10_001), k=100_000)
    yield "the largest keeps leaving", {"nums": sorted(nums, reverse=True), "k": 50_000}
    yield "the largest keeps entering", {"nums": sorted(nums), "k": 50_000}
    yield "no order", {"nums": nums, "k": rng.randint(500, 1000)}
