class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        prefix = 0
        lowest_prefix = 0
        answer = float("-inf")
        for value in nums:
            prefix += value
            lowest_prefix = min(lowest_prefix, prefix)
            answer = max(answer, prefix - lowest_prefix)
        return answer
