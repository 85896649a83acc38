from random import Random

from reference.arrays import Arguments


def all_different(rng: Random, size: int) -> Arguments:
    return {"nums": rng.sample(range(10**6), size)}


def witness(nums: list[int]) -> str | None:
    first_at: dict[int, int] = {}
    for position, value in enumerate(nums):
        if first_at.setdefault(value, position) != position:
            return f"{value} is at positions {first_at[value]} and {position}"
    return None
