def find_min(nums: list[int]) -> int:
    return min(nums)
