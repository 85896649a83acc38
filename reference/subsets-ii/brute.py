from itertools import combinations


def subsets_with_dup(nums: list[int]) -> list[list[int]]:
    picks = (pick for size in range(len(nums) + 1) for pick in combinations(nums, size))
    return [list(pick) for pick in {tuple(sorted(pick)) for pick in picks}]
