from random import Random

from reference.linear_dp import best_houses


def row_of(rng: Random, size: int) -> dict[str, object]:
    return {"nums": rng.choices(range(1, 401), k=size)}


def witness(nums: list[int]) -> str:
    return best_houses(nums, range(len(nums)))
