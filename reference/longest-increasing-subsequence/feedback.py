from bisect import bisect_left
from random import Random


def rising(rng: Random, size: int) -> dict[str, object]:
    return {"nums": list(range(size))}


def witness(nums: list[int]) -> str:
    best: list[list[int]] = [[]]
    for value in nums:
        length = bisect_left(best, value, 1, key=lambda kept: kept[-1])
        best[length : length + 1] = [[*best[length - 1], value]]
    return f"Keep {best[-1]}."
