from collections.abc import Iterator
from random import Random


def is_even(n: int) -> bool:
    return n % 2 == 0


def make_even(rng: Random, n: int) -> dict[str, object]:
    return {"n": n - n % 2}


def large(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    for width in range(10, 32, 3):
        yield f"{width} bits", {"n": rng.randrange(1 << (width - 1), 1 << width, 2)}
    yield "ones at both ends", {"n": rng.randrange(0, 1 << 31, 2) | 0x7800001E}
