class Solution:
    def twoSum(self, nums, target):
        seen = {}  # value -> index
        for i, num in enumerate(nums):
            need = num - target
            if need in seen:
                return [seen[need], i]
            seen[num] = i
        return []
