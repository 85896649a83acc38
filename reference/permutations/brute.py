from itertools import permutations


def permute(nums: list[int]) -> list[list[int]]:
    return [list(each) for each in permutations(nums)]
