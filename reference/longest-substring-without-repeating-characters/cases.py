from random import Random

from reference.arrays import Arguments, NamedCases, anagram_of, random_text

CHARACTERS = "".join(map(chr, range(32, 127)))


def shorten(rng: Random, s: str) -> Arguments:
    """An answer is at most 95, so length adds little. `long_windows` makes the longest inputs."""
    return {"s": s[:5000]}


def long_windows(rng: Random) -> NamedCases:
    order = anagram_of(rng, CHARACTERS)
    yield "all but one character, in a cycle", {"s": (order[1:] * 600)[:50_000]}
    noise = random_text(rng, CHARACTERS, 50_000 - len(order))
    yield "every character, once in a row", {"s": noise[:30_000] + order + noise[30_000:]}
