from random import Random


def gap_in_the_middle(rng: Random, size: int) -> dict[str, object]:
    nums = [number for number in range(size + 1) if number != size // 2]
    return {"nums": rng.sample(nums, size)}
