class Solution:
    def maxCoins(self, nums):
        vals = [1] + nums + [1]
        n = len(nums)
        dp = [[0] * n for _ in range(n)]
        for gap in range(2, n):
            for left in range(n - gap):
                right = left + gap
                edge = vals[left] * vals[right]
                best = 0
                for last in range(left + 1, right):
                    coins = dp[left][last] + edge * vals[last] + dp[last][right]
                    if coins > best:
                        best = coins
                dp[left][right] = best
        return dp[0][n - 1]
