def can_jump(nums: list[int]) -> bool:
	reach = 0
	for pos, step in enumerate(nums):
		reach = max(reach, pos + step)
		if reach >= len(nums) - 1:
			return True
	return False
