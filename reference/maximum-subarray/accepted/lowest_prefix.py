from itertools import accumulate


def max_sub_array(nums: list[int]) -> int:
    best, lowest = nums[0], 0
    for prefix in accumulate(nums):
        best = max(best, prefix - lowest)
        lowest = min(lowest, prefix)
    return best
