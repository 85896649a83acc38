def length_of_lis(nums: list[int]) -> int:
    def longest(start: int, floor: int) -> int:
        options = (at for at in range(start, len(nums)) if nums[at] > floor)
        return max((1 + longest(at + 1, nums[at]) for at in options), default=0)

    return longest(0, min(nums) - 1)
