class Solution:
    def trap(self, height: list[int]) -> int:
        l, r = 0, len(height) - 1
        leftMax, rightMax = height[l], height[r]
        total = 0
        while l < r:
            if leftMax < rightMax:
                l += 1
                leftMax = max(leftMax, height[l])
                total += leftMax - height[l]
            else:
                r -= 1
                total += rightMax - height[r]
                rightMax = max(rightMax, height[r])
        return total
