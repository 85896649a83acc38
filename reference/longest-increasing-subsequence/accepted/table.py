def length_of_lis(nums: list[int]) -> int:
    ending_at = [1] * len(nums)
    for last, value in enumerate(nums):
        for earlier in range(last):
            if nums[earlier] < value:
                ending_at[last] = max(ending_at[last], ending_at[earlier] + 1)
    return max(ending_at)
