from collections.abc import Iterator
from random import Random


def every_place(rng: Random) -> Iterator[dict[str, object]]:
    for length in range(2, 13):
        nums = sorted(rng.sample(range(-30, 30, 2), length))
        for target in (nums[0] - 1, *nums, *(value + 1 for value in nums)):
            yield {"nums": nums, "target": target}
