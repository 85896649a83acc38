from functools import cache


def rob(nums: list[int]) -> int:
    @cache
    def best_from(house: int) -> int:
        if house >= len(nums):
            return 0
        return max(best_from(house + 1), nums[house] + best_from(house + 2))

    return best_from(0)
