from bisect import bisect_left


def find_min(nums: list[int]) -> int:
    return nums[bisect_left(nums, True, key=lambda value: value <= nums[-1])]
