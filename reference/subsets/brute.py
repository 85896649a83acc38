from itertools import combinations


def subsets(nums: list[int]) -> list[list[int]]:
    return [list(each) for size in range(len(nums) + 1) for each in combinations(nums, size)]
