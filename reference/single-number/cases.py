from collections import Counter
from collections.abc import Iterator
from random import Random

VALUES = range(-30_000, 30_001)


def has_one_single(nums: list[int]) -> bool:
    return [count for count in Counter(nums).values() if count != 2] == [1]


def pair_up(rng: Random, nums: list[int]) -> dict[str, object]:
    if has_one_single(nums):
        return {}
    values = list(dict.fromkeys(nums))[: len(nums) // 2 + 1]
    paired = values * 2
    paired.pop(rng.randrange(len(paired)))
    if rng.random() < 0.5:
        rng.shuffle(paired)
    return {"nums": paired}


def large(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    """In one of these a scan finds the single value late, wherever it starts."""
    for name, at, rank in (("first", 0, 0), ("in the middle", 15_000, 7500), ("last", 29_998, -1)):
        values = sorted(rng.sample(VALUES, 15_000))
        single = values.pop(rank)
        rng.shuffle(values)
        nums = values + values[::-1]
        nums.insert(at, single)
        yield f"the single value is {name}", {"nums": nums}
