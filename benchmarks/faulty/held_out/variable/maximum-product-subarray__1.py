class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = hi = lo = nums[0]
        for x in nums[1:]:
            old_hi = hi
            hi = max(x, hi * x, lo * x)
            lo = min(x, hi * x, lo * x)
            best = max(best, hi)
        return best
