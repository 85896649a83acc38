def missing_number(nums: list[int]) -> int:
    missing = len(nums)
    for position, value in enumerate(nums):
        missing ^= position ^ value
    return missing
