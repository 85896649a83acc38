from collections.abc import Iterator
from random import Random

from .solution import num_decodings


def count_fits(s: str) -> bool:
    return num_decodings(s) < 2**31


def break_up_runs(rng: Random, s: str) -> dict[str, object]:
    while not count_fits(s):
        at = rng.randrange(len(s))
        if "0" not in s[at : at + 2]:
            s = s[:at] + rng.choice("789") + s[at + 1 :]
    return {"s": s}


def large(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    """Random digits soon hold a zero that ends every reading, so these are written as letters."""
    for name, codes in (("any letters", range(1, 27)), ("many zeros", (1, 2, 10, 20, 26, 27))):
        digits = "".join(map(str, rng.choices(codes, k=100)))
        yield name, break_up_runs(rng, digits[:100])
    side = "".join(rng.choices("12", k=44))
    yield "nearly the most readings", {"s": f"{side}3"}
    yield "many readings of each side, and none of the middle", {"s": f"{side}30{side}"}
