from collections.abc import Iterator
from random import Random


def with_remainder(rng: Random, values: range, count: int, remainder: int) -> list[int]:
    """Numbers whose total leaves this remainder by twice their common step."""
    while sum(nums := rng.choices(values, k=count)) % (2 * values.step) != remainder:
        pass
    return nums


def tiny(rng: Random) -> Iterator[dict[str, object]]:
    for _ in range(200):
        yield {"nums": with_remainder(rng, range(1, 41), rng.randint(4, 8), 0)}


def large(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    """A long random list with an even total nearly always splits, and in many ways."""
    yield "even numbers and an odd half", {"nums": with_remainder(rng, range(2, 101, 2), 200, 2)}
    nums = [*with_remainder(rng, range(7, 101, 7), 198, 0), 1, 3]
    yield "multiples of seven, and two that cannot balance", {"nums": rng.sample(nums, 200)}
    larger = rng.choices(range(98, 101), k=40)
    share, extra = divmod(sum(larger), 41)
    nums = larger + [share + 1] * extra + [share] * (41 - extra)
    yield "only piles of unequal length balance", {"nums": rng.sample(nums, 81)}
    yield "the greatest total", {"nums": [100] * 200}
    yield "nearly the greatest total, and no split", {"nums": rng.sample([100] * 199 + [98], 200)}
