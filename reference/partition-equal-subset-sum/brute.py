from itertools import product


def can_partition(nums: list[int]) -> bool:
    return any(sum(signed) == 0 for signed in product(*((value, -value) for value in nums)))
