from collections import Counter


def single_number(nums: list[int]) -> int:
    return next(value for value, count in Counter(nums).items() if count == 1)
