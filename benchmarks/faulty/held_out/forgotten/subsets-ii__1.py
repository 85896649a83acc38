def subsets_with_dup(nums):
	out = []

	def rec(k, sub):
		out.append(sub[:])
		for j in range(k, len(nums)):
			if j > k and nums[j] == nums[j - 1]:
				continue
			sub.append(nums[j])
			rec(j + 1, sub)
			sub.pop()

	rec(0, [])
	return out
