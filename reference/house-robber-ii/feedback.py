from random import Random

from reference.linear_dp import best_houses


def ring_of(rng: Random, size: int) -> dict[str, object]:
    return {"nums": rng.choices(range(1, 1001), k=size)}


def witness(nums: list[int]) -> str:
    return best_houses(nums, range(1, len(nums)), range(max(1, len(nums) - 1)))
