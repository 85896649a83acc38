from collections.abc import Iterator
from random import Random


def has_no_leading_zero(digits: list[int]) -> bool:
    return digits[0] != 0 or len(digits) == 1


def fix_the_first_digit(rng: Random, digits: list[int]) -> dict[str, object]:
    return {} if has_no_leading_zero(digits) else {"digits": [rng.randint(1, 9), *digits[1:]]}


def ends_in_nines(rng: Random) -> Iterator[dict[str, object]]:
    for nines in 1, 2, rng.randint(20, 80), 99, 100:
        yield {"digits": rng.choices(range(1, 9), k=100 - nines) + [9] * nines}
