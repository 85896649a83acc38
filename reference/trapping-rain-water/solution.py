def trap(height: list[int]) -> int:
    left, right = 0, len(height) - 1
    level = water = 0
    while left < right:
        if height[left] < height[right]:
            ground = height[left]
            left += 1
        else:
            ground = height[right]
            right -= 1
        # The pointer that stayed is on a column at least as tall as any taken so far.
        level = max(level, ground)
        water += level - ground
    return water
