from typing import List


class Solution:
    def rob(self, nums: List[int]) -> int:
        memo = {}

        def best_from(i):
            if i == len(nums):
                return 0
            if i not in memo:
                take = nums[i] + best_from(i + 2)
                skip = best_from(i + 1)
                memo[i] = max(take, skip)
            return memo[i]

        return best_from(0)
