from functools import cache


def rob(nums: list[int]) -> int:
    @cache
    def best(house: int, stop: int) -> int:
        if house >= stop:
            return 0
        return max(best(house + 1, stop), nums[house] + best(house + 2, stop))

    return max(best(1, len(nums)), nums[0] + best(2, len(nums) - 1))
