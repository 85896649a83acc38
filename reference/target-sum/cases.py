from collections.abc import Iterator
from random import Random


def sum_is_small(nums: list[int], target: int) -> bool:
    return sum(nums) <= 1000


def signed_sum(rng: Random, nums: list[int]) -> int:
    return sum(rng.choice((each, -each)) for each in nums)


def bring_within_reach(rng: Random, nums: list[int], target: int) -> dict[str, object]:
    if (total := sum(nums)) > 1000:
        nums = [each * 1000 // total for each in nums]
    return {"nums": nums, "target": signed_sum(rng, nums) if rng.random() < 0.6 else target}


def many_ways(rng: Random) -> Iterator[dict[str, object]]:
    for zeroes, most in [(0, 3), (6, 9), (17, 300), *[(0, 50), (1, 20)] * 40]:
        nums = [0] * zeroes + [rng.randint(1, most) for _ in range(20 - zeroes)]
        rng.shuffle(nums)
        yield {"nums": nums, "target": signed_sum(rng, nums)}
