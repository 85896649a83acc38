class Solution:
	def findKthLargest(self, nums, k):
		lo, hi = min(nums), max(nums)
		counts = [0] * (hi - lo + 1)
		for v in nums:
			counts[v - lo] += 1
		# walk down from the largest value
		for i in range(len(counts) - 1, 0, -1):
			k -= counts[i]
			if k <= 0:
				return i + lo
		return -1
