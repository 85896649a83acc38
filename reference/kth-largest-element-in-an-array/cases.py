from collections.abc import Iterator
from random import Random

VALUES = range(-10_000, 10_001)


def shuffle_long_lists(rng: Random, nums: list[int], k: int) -> dict[str, object]:
    """A long mountain or rotation could defeat a quickselect that takes the middle as pivot."""
    return {"nums": rng.sample(nums, len(nums))} if len(nums) > 1000 else {}


def answer_in_the_middle(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    nums = rng.choices(VALUES, k=100_000)
    yield "in no order", {"nums": nums, "k": rng.randint(45_000, 55_000)}
    yield "in order", {"nums": sorted(nums), "k": rng.randint(45_000, 55_000)}
    crowd = [*nums[:10], *[rng.choice(VALUES)] * 99_980, *nums[-10:]]
    yield "nearly all equal", {"nums": crowd, "k": 50_000}
