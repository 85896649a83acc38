from random import Random

from reference.arrays import NamedCases


def at_most_one_repeat(rng: Random) -> NamedCases:
    nums = rng.sample(range(-(10**9), 10**9), 100_000)
    yield "no repeat", {"nums": nums}
    yield "the two ends are equal", {"nums": [*nums[:-1], nums[0]]}
    yield "one repeat in the middle", {"nums": [*nums[:55_000], nums[45_000], *nums[55_001:]]}
