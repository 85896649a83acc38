def find_min(nums):
	l, r = 0, len(nums) - 1
	while l < r:
		m = (l + r) // 2
		if nums[m] > nums[r]:
			l = m + 1
		else:
			r = m - 1 # minimum is on the left side
	return nums[l]
