from collections.abc import Iterator
from random import Random

LIMIT = 2**31


def products_fit(nums: list[int]) -> bool:
    lowest = highest = 0
    for value in nums:
        lowest, _, highest = sorted((value, lowest * value, highest * value))
        if lowest < -LIMIT or highest >= LIMIT:
            return False
    return True


def tame_products(rng: Random, nums: list[int]) -> dict[str, object]:
    """Where a product would overflow, a number becomes its sign, or in half of the lists 0."""
    tamed, size, unit = [], 1, rng.randint(0, 1)
    for value in nums:
        if size * abs(value) >= LIMIT:
            value = unit if value > 0 else -unit
        tamed.append(value)
        size = size * abs(value) or 1
    return {"nums": tamed}


def large(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    for name, factors in (
        ("large factors far apart", [10] * 9 + [2]),
        ("small factors far apart", [2] * 30),
        ("one zero, and factors far apart", [0, *range(2, 11)]),
    ):
        nums = rng.choices((1, -1), k=20_000)
        for at, factor in zip(rng.sample(range(20_000), len(factors)), factors, strict=True):
            nums[at] *= factor
        yield name, {"nums": nums}
