def rob(nums: list[int]) -> int:
    return max(
        sum(value for house, value in enumerate(nums) if chosen >> house & 1)
        for chosen in range(2 ** len(nums))
        if not chosen & (chosen >> 1)
    )
