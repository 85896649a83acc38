def rob(nums: list[int]) -> int:
    if len(nums) == 1:
        return nums[0]
    best = [nums[0], max(nums[0], nums[1])]
    for value in nums[2:]:
        best.append(max(best[-1], best[-2] + value))
    return best[-1]
