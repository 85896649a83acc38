def missing_number(nums: list[int]) -> int:
    for position, value in enumerate(sorted(nums)):
        if position != value:
            return position
    return len(nums)
