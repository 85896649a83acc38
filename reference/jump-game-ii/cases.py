from collections.abc import Iterator
from itertools import accumulate
from random import Random

MOST_JUMPS = 100_000


def end_is_reachable(nums: list[int]) -> bool:
    reaches = accumulate((at + length for at, length in enumerate(nums[:-1])), max)
    return all(reach > at for at, reach in enumerate(reaches))


def bridge_the_gaps(rng: Random, nums: list[int]) -> dict[str, object]:
    """Also shortens the jumps of a long list, which keeps a table of every jump quick to test."""
    if sum(nums) > MOST_JUMPS:
        nums = [length % (2 * MOST_JUMPS // len(nums)) for length in nums]
    nums, reach = list(nums), 0
    for at in range(len(nums) - 1):
        if max(reach, at + nums[at]) == at:
            nums[at] = 1
        reach = max(reach, at + nums[at])
    return {"nums": nums}


def long_jumps(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    yield "jumps of every length", {"nums": [1000, *rng.choices(range(1001), k=9999)]}
    nums = [rng.randint(1, 1000) if rng.random() < 0.01 else 1 for _ in range(10_000)]
    yield "a few long jumps", {"nums": nums}
    yield "single steps", {"nums": [1] * 9999 + [rng.randint(0, 1000)]}
