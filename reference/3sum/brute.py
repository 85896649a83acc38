from itertools import combinations


def three_sum(nums: list[int]) -> list[list[int]]:
    found = {tuple(sorted(triple)) for triple in combinations(nums, 3) if sum(triple) == 0}
    return [list(triple) for triple in found]
