from random import Random
from string import ascii_lowercase

from reference.arrays import NamedCases, anagram_of, random_text, shuffled


def many_groups(rng: Random) -> NamedCases:
    words = [random_text(rng, ascii_lowercase, 100) for _ in range(10_000)]
    yield "long words, each alone", {"strs": words}
    stems = [word[: rng.randint(1, 8)] for word in words[:2500]]
    yield "groups of four", {"strs": shuffled(rng, (anagram_of(rng, stem) for stem in stems * 4))}
    mixes = [
        "a" * count + "b" * (length - count) for length in range(41) for count in range(length)
    ]
    yield "every mix of two letters", {"strs": [anagram_of(rng, mix) for mix in mixes * 2]}
