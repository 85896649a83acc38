from bisect import bisect_left


def search(nums: list[int], target: int) -> int:
    smallest = bisect_left(nums, True, key=lambda value: value <= nums[-1])
    low, high = (smallest, len(nums)) if target <= nums[-1] else (0, smallest)
    position = bisect_left(nums, target, low, high)
    return position if nums[position] == target else -1
