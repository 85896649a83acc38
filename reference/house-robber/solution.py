def rob(nums: list[int]) -> int:
    best_before = best = 0
    for value in nums:
        best_before, best = best, max(best, best_before + value)
    return best
