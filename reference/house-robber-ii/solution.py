def rob(nums: list[int]) -> int:
    if len(nums) == 1:
        return nums[0]
    return max(rob_row(nums[1:]), rob_row(nums[:-1]))


def rob_row(row: list[int]) -> int:
    best_before = best = 0
    for value in row:
        best_before, best = best, max(best, best_before + value)
    return best
