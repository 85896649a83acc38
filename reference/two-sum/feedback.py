from random import Random


def pair_at_the_end(rng: Random, size: int) -> dict[str, object]:
    nums = [*rng.sample(range(0, 10**6, 4), size - 2), 1, 5]
    return {"nums": nums, "target": 6}


def witness(nums: list[int], target: int) -> str:
    first = next(each for at, each in enumerate(nums) if target - each in nums[at + 1 :])
    return f"{first} + {target - first} = {target}"
