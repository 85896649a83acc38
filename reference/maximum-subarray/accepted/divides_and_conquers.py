from itertools import accumulate


def max_sub_array(nums: list[int]) -> int:
    if len(nums) == 1:
        return nums[0]
    left, right = nums[: len(nums) // 2], nums[len(nums) // 2 :]
    across = max(accumulate(reversed(left))) + max(accumulate(right))
    return max(max_sub_array(left), max_sub_array(right), across)
