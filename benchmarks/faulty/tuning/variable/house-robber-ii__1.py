class Solution:
    def rob(self, nums):
        if len(nums) <= 2:
            return max(nums)

        def line(houses):
            dp = [0] * len(houses)
            dp[0] = houses[0]
            dp[1] = max(houses[0], houses[1])
            for i in range(2, len(houses)):
                dp[i] = max(dp[i - 1], dp[i - 2] + nums[i])
            return dp[-1]

        # either the first house or the last one stays out
        return max(line(nums[:-1]), line(nums[1:]))
