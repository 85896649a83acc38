from random import Random


def signs(rng: Random, size: int) -> dict[str, object]:
    return {"nums": rng.choices((1, -1), k=size)}


def witness(nums: list[int]) -> str:
    runs, best = [(1, 0)], (nums[0], 0, 0)
    for last, value in enumerate(nums):
        runs = [(product * value, first) for product, first in runs]
        best = max(best, (*max(runs), last))
        runs = [min(runs), max(runs), (1, last + 1)]
    return f"The run from position {best[1]} to position {best[2]} has the product {best[0]}."
