from collections.abc import Iterator
from random import Random
from string import ascii_lowercase

from reference.arrays import Arguments, NamedCases, anagram_of, random_text


def near_misses(rng: Random) -> Iterator[Arguments]:
    """The strings agree in length, in which letters they use, and in the sum of their codes."""
    # The last two pairs also agree in XOR, and the last in the sum of squares.
    for steps in (((1, 1), (0, 2)), ((0, 0, 3, 3), (1, 1, 2, 2)), ((0, 4, 5) * 2, (1, 2, 6) * 2)):
        for low in range(20):
            s, t = ("".join(ascii_lowercase[low + step] for step in side) for side in steps)
            shared = "".join(sorted(set(s + t)))
            yield {"s": anagram_of(rng, s + shared), "t": anagram_of(rng, t + shared)}
            yield {"s": anagram_of(rng, s + shared), "t": anagram_of(rng, s + shared)}


def far_apart(rng: Random) -> NamedCases:
    text = random_text(rng, ascii_lowercase, 50_000)
    rising = "".join(sorted(text))
    yield "opposite orders", {"s": rising, "t": rising[::-1]}
    yield "shuffled", {"s": text, "t": anagram_of(rng, text)}
    yield "one letter differs", {"s": text, "t": anagram_of(rng, rising[1:]) + "z"}
