import bisect


class Solution:
    def lengthOfLIS(self, nums):
        tails = []
        for num in nums:
            spot = bisect.bisect(tails, num)
            if spot == len(tails):
                tails.append(num)
            else:
                tails[spot] = num
        return len(tails)
