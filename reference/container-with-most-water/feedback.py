from random import Random

from reference.arrays import Arguments


def hill(rng: Random, size: int) -> Arguments:
    heights = sorted(rng.sample(range(10_001), size))
    return {"height": heights[::2] + heights[::-2]}


def witness(height: list[int]) -> str:
    left, right = 0, len(height) - 1
    tanks = []
    while left < right:
        tanks.append(((right - left) * min(height[left], height[right]), left, right))
        left, right = (left + 1, right) if height[left] < height[right] else (left, right - 1)
    area, left, right = max(tanks)
    return f"the boards at positions {left} and {right} give {area}"
