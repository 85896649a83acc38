from collections.abc import Iterator
from random import Random
from string import ascii_letters, digits, punctuation

from reference.arrays import Arguments, NamedCases, random_text

COUNTED = ascii_letters + digits
IGNORED = punctuation + " "


def often_mirror(rng: Random, s: str) -> Arguments:
    """Mirrors the letters and digits around the other characters, and may spoil one."""
    places = [at for at, each in enumerate(s) if each in COUNTED]
    if not places or rng.random() < 0.25:
        return {}
    characters = list(s)
    for source, copy in zip(places[: len(places) // 2], reversed(places), strict=False):
        characters[copy] = s[source].swapcase() if rng.random() < 0.5 else s[source]
    if rng.random() < 0.3:
        characters[rng.choice(places)] = rng.choice(COUNTED)
    return {"s": "".join(characters)}


def each_character(rng: Random) -> Iterator[Arguments]:
    for character in COUNTED + IGNORED:
        other = rng.choice(COUNTED)
        yield {"s": character + other * 2 + character.swapcase() * rng.randint(0, 1) + other * 2}


def long_mirrors(rng: Random) -> NamedCases:
    half = random_text(rng, COUNTED, 99_999)
    yield "only the middle differs", {"s": half + "xy" + half[::-1]}
    yield "the other case on the way back", {"s": half + "xX" + half[::-1].swapcase()}
    yield "nothing counts", {"s": random_text(rng, IGNORED, 200_000)}
