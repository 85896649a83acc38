from random import Random
from string import ascii_lowercase

from reference.arrays import NamedCases, anagram_of, random_text


def far_apart(rng: Random) -> NamedCases:
    text = random_text(rng, ascii_lowercase, 50_000)
    rising = "".join(sorted(text))
    yield "opposite orders", {"s": rising, "t": rising[::-1]}
    yield "shuffled", {"s": text, "t": anagram_of(rng, text)}
    yield "one letter differs", {"s": text, "t": anagram_of(rng, rising[1:]) + "z"}
