class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        freq = {}
        for n in nums:
            freq[n] = 1 + freq.get(n, 0)

        # bucket sort by frequency
        buckets = [[] for _ in range(len(nums))]
        for n, c in freq.items():
            buckets[c].append(n)

        res = []
        for bucket in reversed(buckets):
            for n in bucket:
                res.append(n)
                if len(res) == k:
                    return res
