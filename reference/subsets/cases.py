from collections.abc import Iterator
from itertools import permutations
from random import Random


def few_numbers(rng: Random) -> Iterator[dict[str, object]]:
    for size in range(1, 5):
        for nums in permutations(range(-2, 3), size):
            yield {"nums": list(nums)}


def many_numbers(rng: Random) -> Iterator[dict[str, object]]:
    for size in range(5, 11):
        nums = rng.sample(range(-10, 11), size)
        for order in nums, sorted(nums), sorted(nums, reverse=True):
            yield {"nums": order}
    every = rng.sample(range(-10, 11), 21)
    for start in range(3):
        yield {"nums": every[start::3]}
