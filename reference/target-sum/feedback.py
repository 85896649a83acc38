from random import Random


def small_numbers(rng: Random, size: int) -> dict[str, object]:
    nums = rng.choices(range(1, 4), k=size)
    return {"nums": nums, "target": sum(nums) % 2}
