from collections import Counter
from itertools import pairwise
from random import Random

from reference.arrays import Arguments, NamedCases, shuffled


def clear_cuts(nums: list[int]) -> list[int]:
    """The values of `k` that split no tie."""
    counts = [*sorted(Counter(nums).values(), reverse=True), 0]
    return [k for k, (kept, left_out) in enumerate(pairwise(counts), 1) if kept > left_out]


def has_enough_values(nums: list[int], k: int) -> bool:
    return k <= len(set(nums))


def has_one_answer(nums: list[int], k: int) -> bool:
    return k in clear_cuts(nums)


def move_k_off_a_tie(rng: Random, nums: list[int], k: int) -> Arguments:
    cuts = clear_cuts(nums)
    return {} if k in cuts else {"k": rng.choice(cuts)}


def many_values(rng: Random) -> NamedCases:
    values = shuffled(rng, range(-10_000, 10_001))
    nums = shuffled(rng, values[:10_000] * 6 + values[10_000:20_000] * 4)
    yield "half of many values", {"nums": nums, "k": 10_000}
    yield "every value", {"nums": shuffled(rng, values * 2), "k": len(values)}
    nums = [value for count, value in enumerate(values[:440], 1) for _ in range(count)]
    yield "every count differs", {"nums": shuffled(rng, nums), "k": rng.randint(100, 300)}
