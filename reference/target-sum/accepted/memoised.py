from functools import cache


def find_target_sum_ways(nums: list[int], target: int) -> int:
    @cache
    def ways(at: int, total: int) -> int:
        if at == len(nums):
            return int(total == target)
        return ways(at + 1, total + nums[at]) + ways(at + 1, total - nums[at])

    return ways(0, 0)
