def single_number(nums: list[int]) -> int:
    return next(value for value in nums if nums.count(value) == 1)
