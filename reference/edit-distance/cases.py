from collections.abc import Iterator
from random import Random
from string import ascii_lowercase


def random_letters(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    text = "".join(rng.choices(ascii_lowercase, k=650))
    yield "a long shift", {"word1": text[:500], "word2": text[150:]}
    text = "".join(rng.choices("acgt", k=300))
    yield "four letters", {"word1": text[:170], "word2": text[170:]}
