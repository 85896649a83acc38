def trap(height: list[int]) -> int:
    falling: list[int] = []
    water = 0
    for right, wall in enumerate(height):
        while falling and height[falling[-1]] < wall:
            floor = height[falling.pop()]
            if falling:
                left = falling[-1]
                water += (min(height[left], wall) - floor) * (right - left - 1)
        falling.append(right)
    return water
