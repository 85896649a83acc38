from random import Random
from string import ascii_lowercase

from reference.arrays import Arguments, NamedCases, anagram_of, random_text


def often_plant(rng: Random, s1: str, s2: str) -> Arguments:
    """Makes `s1` an anagram of a stretch of `s2`, and may then change one of its letters."""
    if rng.random() < 0.4:
        return {}
    length = min(len(s1), rng.randint(1, len(s2)))
    start = rng.randint(0, len(s2) - length)
    s1 = anagram_of(rng, s2[start : start + length])
    return {"s1": rng.choice(s2) + s1[1:] if rng.random() < 0.5 else s1}


def wide_windows(rng: Random) -> NamedCases:
    s2 = random_text(rng, ascii_lowercase, 10_000)
    yield "a match at the end", {"s1": anagram_of(rng, s2[5000:]), "s2": s2}
    yield "a match with a gap", {"s1": anagram_of(rng, s2[2000:4000] + s2[4001:7000]), "s2": s2}
    yield "all of it matches", {"s1": anagram_of(rng, s2), "s2": s2}
