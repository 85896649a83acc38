from collections import defaultdict


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        counts = {0: 1}
        for num in nums:
            nxt = defaultdict(int)
            for total, ways in counts.items():
                nxt[total + num] += ways
                nxt[total - num] += ways
        counts = nxt
        return counts.get(target, 0)
