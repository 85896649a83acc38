from random import Random
from string import ascii_lowercase

from reference.arrays import Arguments, random_text


def opposite_orders(rng: Random, size: int) -> Arguments:
    rising = "".join(sorted(random_text(rng, ascii_lowercase, size)))
    return {"s": rising, "t": rising[::-1]}


def witness(s: str, t: str) -> str | None:
    for letter in ascii_lowercase:
        if s.count(letter) != t.count(letter):
            return f"the count of {letter!r} is {s.count(letter)} in s and {t.count(letter)} in t"
    return None
