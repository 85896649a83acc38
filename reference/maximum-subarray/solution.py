def max_sub_array(nums: list[int]) -> int:
    best = ending_here = nums[0]
    for position in range(1, len(nums)):
        value = nums[position]
        ending_here = max(value, ending_here + value)
        best = max(best, ending_here)
    return best
