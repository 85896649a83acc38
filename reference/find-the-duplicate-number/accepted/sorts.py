from itertools import pairwise


def find_duplicate(nums: list[int]) -> int:
    for first, second in pairwise(sorted(nums)):
        if first == second:
            return first
    return -1
