def find_target_sum_ways(nums, target):
    # the plus group has to add up to (total + target) / 2
    total = sum(nums)
    if abs(target) > total:
        return 0
    goal = (total + target) // 2
    dp = [0] * (goal + 1)
    dp[0] = 1
    for x in nums:
        for s in range(goal, x - 1, -1):
            dp[s] += dp[s - x]
    return dp[goal]
