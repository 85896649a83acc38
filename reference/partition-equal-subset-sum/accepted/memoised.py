from functools import cache


def can_partition(nums: list[int]) -> bool:
    @cache
    def can_make(start: int, target: int) -> bool:
        if target <= 0 or start == len(nums):
            return target == 0
        return can_make(start + 1, target - nums[start]) or can_make(start + 1, target)

    return sum(nums) % 2 == 0 and can_make(0, sum(nums) // 2)
