def trap(height):
    stack = []
    water = 0
    for i, h in enumerate(height):
        while stack and height[stack[-1]] < h:
            bottom = height[stack.pop()]
            wall = stack[-1]
            depth = min(height[wall], h) - bottom
            water += depth * (i - wall - 1)
        stack.append(i)
    return water
