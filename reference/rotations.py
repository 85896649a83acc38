"""Lists of distinct numbers that were sorted and then rotated."""

from itertools import pairwise
from random import Random


def is_rotation(nums: list[int]) -> bool:
    return sum(a > b for a, b in pairwise(nums + nums[:1])) <= 1


def rotation_of(rng: Random, nums: list[int]) -> list[int]:
    if is_rotation(nums):
        return nums
    ordered, cut = sorted(nums), rng.randrange(len(nums))
    return ordered[cut:] + ordered[:cut]
