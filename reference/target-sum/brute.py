from itertools import product


def find_target_sum_ways(nums: list[int], target: int) -> int:
    return sum(sum(signed) == target for signed in product(*((each, -each) for each in nums)))
