from random import Random
from string import ascii_uppercase

from reference.arrays import Arguments, NamedCases, random_text


def shorten(rng: Random, s: str, k: int) -> Arguments:
    """Leaves the longest inputs to `wide_windows`, and most often keeps `k` too low to win all."""
    s = s[:3000]
    if k > len(s) or (k > len(s) // 2 and rng.random() < 0.7):
        k = rng.randint(0, len(s) // 3)
    return {"s": s, "k": k}


def wide_windows(rng: Random) -> NamedCases:
    s = random_text(rng, ascii_uppercase, 100_000)
    yield "every letter", {"s": s, "k": rng.randint(20_000, 30_000)}
    yield "a few changes in two letters", {"s": random_text(rng, "AZZ", 100_000), "k": 40}
    yield "everything may change", {"s": random_text(rng, "XYZ", 100_000), "k": 100_000}
