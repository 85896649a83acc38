class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        max_area = 0
        stack = []  # (start index, height)
        for i, h in enumerate(heights):
            start = i
            while stack and stack[-1][1] > h:
                index, height = stack.pop()
                max_area = max(max_area, height * (i - index))
            stack.append((start, h))

        for index, height in stack:
            max_area = max(max_area, height * (len(heights) - index))
        return max_area
