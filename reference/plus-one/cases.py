from collections.abc import Iterator
from itertools import product
from random import Random


def has_no_leading_zero(digits: list[int]) -> bool:
    return digits[0] != 0 or len(digits) == 1


def fix_the_first_digit(rng: Random, digits: list[int]) -> dict[str, object]:
    return {} if has_no_leading_zero(digits) else {"digits": [rng.randint(1, 9), *digits[1:]]}


def each_digit_takes_the_carry(rng: Random) -> Iterator[dict[str, object]]:
    for digit, before, nines in product(range(10), range(3), range(3)):
        digits = [*rng.choices(range(1, 10), k=before), digit, *[9] * nines]
        if has_no_leading_zero(digits):
            yield {"digits": digits}


def ends_in_nines(rng: Random) -> Iterator[dict[str, object]]:
    for nines in 1, 2, rng.randint(20, 80), 99, 100:
        yield {"digits": rng.choices(range(1, 9), k=100 - nines) + [9] * nines}
