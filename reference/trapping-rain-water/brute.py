def trap(height: list[int]) -> int:
    water = 0
    for at, ground in enumerate(height):
        water += min(max(height[: at + 1]), max(height[at:])) - ground
    return water
