def length_of_lis(nums):
    # dp[i] = longest run that ends at i
    dp = [0] * len(nums)
    for i in range(1, len(nums)):
        for j in range(i):
            if nums[j] < nums[i] and dp[j] + 1 > dp[i]:
                dp[i] = dp[j] + 1
    return max(dp)


print(length_of_lis([2, 4, 4, 6]))
