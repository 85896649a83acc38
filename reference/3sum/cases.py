from random import Random

from reference.arrays import Arguments, NamedCases, shuffled


def shorten_and_plant(rng: Random, nums: list[int]) -> Arguments:
    """A long list of close values can have a million triples. `full_size` makes the long ones."""
    nums = nums[:150]
    if rng.random() < 0.5:
        first, second, third = rng.sample(range(len(nums)), 3)
        if abs(nums[first] + nums[second]) <= 100_000:
            nums[third] = -nums[first] - nums[second]
    return {"nums": nums}


def full_size(rng: Random) -> NamedCases:
    yield "thousands of ways", {"nums": rng.sample(range(-60_000, 60_001), 3000)}
    few = rng.choices(range(-30, 31), k=2000)
    yield "many zeros and other repeats", {"nums": shuffled(rng, few + [0] * 1000)}
