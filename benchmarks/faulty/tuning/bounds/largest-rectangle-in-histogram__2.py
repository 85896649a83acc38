def largest_rectangle_area(heights):
    n = len(heights)
    left = [-1] * n
    right = [n - 1] * n
    stack = []
    for i in range(n):
        while stack and heights[stack[-1]] >= heights[i]:
            right[stack.pop()] = i
        if stack:
            left[i] = stack[-1]
        stack.append(i)
    return max(heights[i] * (right[i] - left[i] - 1) for i in range(n))
