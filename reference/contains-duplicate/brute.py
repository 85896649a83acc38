from itertools import combinations


def contains_duplicate(nums: list[int]) -> bool:
    return any(first == second for first, second in combinations(nums, 2))
