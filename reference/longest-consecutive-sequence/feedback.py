from random import Random

from reference.arrays import Arguments, shuffled


def one_run(rng: Random, size: int) -> Arguments:
    return {"nums": shuffled(rng, [*range(size // 2), *[0] * (size // 2)])}


def witness(nums: list[int]) -> str | None:
    start_of: dict[int, int] = {}
    for value in sorted(nums):
        start_of[value] = start_of.get(value - 1, value)
    end = max(start_of, key=lambda value: value - start_of[value], default=None)
    return None if end is None else f"the run from {start_of[end]} to {end}"
