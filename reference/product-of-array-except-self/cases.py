from itertools import accumulate
from operator import mul
from random import Random

from reference.arrays import Arguments, NamedCases, shuffled

FITS = range(-(2**31), 2**31)


def products_fit(nums: list[int]) -> bool:
    # Checked first and lazily, so that no huge product is ever made.
    if not all(each in FITS for way in (nums, nums[::-1]) for each in accumulate(way, mul)):
        return False
    before = accumulate(nums[:-1], mul, initial=1)
    after = list(accumulate(nums[:0:-1], mul, initial=1))
    return all(each in FITS for each in map(mul, before, reversed(after)))


def keep_products_small(rng: Random, nums: list[int]) -> Arguments:
    """Keeps only the sign of a value once the product has no room for it."""
    nums, size = list(nums), 1
    start = rng.randrange(len(nums))
    for position in range(start - len(nums), start):
        if size * abs(nums[position]) >= FITS.stop:
            nums[position] = 1 if nums[position] > 0 else -1
        size *= abs(nums[position]) or 1
    return {"nums": nums}


def mostly_signs(rng: Random) -> NamedCases:
    for name, zeros in (("no zero", 0), ("one zero", 1)):
        nums = [*rng.choices((-1, 1), k=99_994 - zeros), *rng.sample(range(2, 31), 6), *[0] * zeros]
        yield name, {"nums": shuffled(rng, nums)}
    yield "close to 32 bits", {"nums": shuffled(rng, [-30, 30, 30, 29, 29, 13, 7, 1, -1])}
