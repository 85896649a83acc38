class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        total = sum(nums)
        if total % 2:
            return False
        half = total // 2
        sums = {0}
        for n in nums:
            grown = sums
            for t in sums:
                if t + n <= half:
                    grown.add(t + n)
            sums = grown
        return half in sums
