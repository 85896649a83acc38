from itertools import combinations


def find_duplicate(nums: list[int]) -> int:
    return next(first for first, second in combinations(nums, 2) if first == second)
