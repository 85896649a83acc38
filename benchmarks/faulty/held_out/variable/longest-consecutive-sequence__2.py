class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        pool = set(nums)
        longest = 0
        for start in pool:
            if start - 1 not in pool:
                current = start
                length = 1
                while start + 1 in pool:
                    current += 1
                    length += 1
                longest = max(longest, length)
        return longest
