class Solution:
	def maxArea(self, height: list[int]) -> int:
		left, right = 0, len(height) - 1
		water = 0
		while left < right:
			level = min(height[left], height[right])
			water = max(water, level * (right - left))
			# skip the boards that cannot do better
			while left < right and height[left] < level:
				left += 1
			while left < right and height[right] <= level:
				right -= 1
		return water
