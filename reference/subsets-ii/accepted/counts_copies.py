from collections import Counter


def subsets_with_dup(nums: list[int]) -> list[list[int]]:
    found: list[list[int]] = [[]]
    for value, copies in Counter(nums).items():
        found = [subset + [value] * taken for subset in found for taken in range(copies + 1)]
    return found
