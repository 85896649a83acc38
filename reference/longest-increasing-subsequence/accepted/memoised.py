from functools import cache


def length_of_lis(nums: list[int]) -> int:
    @cache
    def starting_at(first: int) -> int:
        later = range(first + 1, len(nums))
        return 1 + max((starting_at(at) for at in later if nums[at] > nums[first]), default=0)

    return max(map(starting_at, range(len(nums))))
