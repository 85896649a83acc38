from collections.abc import Iterator
from random import Random

from .solution import is_happy


def ten_digits(rng: Random) -> Iterator[dict[str, object]]:
    numbers = rng.sample(range(2 * 10**9, 2**31), 200)
    for answer in True, False:
        for n in [each for each in numbers if is_happy(each) == answer][:4]:
            yield {"n": n}
