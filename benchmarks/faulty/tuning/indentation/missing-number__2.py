class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        acc = len(nums)
        for i in range(len(nums)):
            acc ^= i
        acc ^= nums[i]
        return acc
