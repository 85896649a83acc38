from itertools import accumulate
from random import Random

from reference.arrays import Arguments


def valley(rng: Random, size: int) -> Arguments:
    heights = sorted(rng.sample(range(100_001), size))
    return {"height": heights[::-2] + heights[::2]}


def witness(height: list[int]) -> str:
    levels = map(min, accumulate(height, max), list(accumulate(height[::-1], max))[::-1])
    depths = [level - ground for level, ground in zip(levels, height, strict=True)]
    return f"the depths are {depths}"
