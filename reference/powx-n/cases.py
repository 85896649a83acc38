import math
from collections.abc import Iterator
from random import Random


def base_is_in_range(x: float, n: int) -> bool:
    return -100 < x < 100


def is_defined(x: float, n: int) -> bool:
    return x != 0 or n > 0


def answer_is_in_range(x: float, n: int) -> bool:
    try:
        return abs(math.pow(x, n)) <= 10_000
    except OverflowError:
        return False


def telling_base(rng: Random, n: int) -> float:
    """Its power is in range, and too far from 0 to be lost in the tolerance."""
    size = math.exp(rng.uniform(-4, 9) / n) if abs(n) > 2 else rng.uniform(0.1, 20)
    return rng.choice((1, -1)) * round(size, len(str(abs(n))) + 1)


def fit_the_base(rng: Random, x: float, n: int) -> dict[str, object]:
    is_valid = base_is_in_range(x, n) and is_defined(x, n) and answer_is_in_range(x, n)
    return {} if is_valid and abs(math.pow(x, n)) > 0.001 else {"x": telling_base(rng, n)}


def near_the_bounds(rng: Random) -> Iterator[dict[str, object]]:
    for n in 2**31 - 1, -(2**31), rng.randrange(2**30, 2**31), -rng.randrange(2**30, 2**31):
        yield {"x": telling_base(rng, n), "n": n}
    for sign in 1, -1:
        yield {"x": sign * round(rng.uniform(97, 99.9), 3), "n": 2}
