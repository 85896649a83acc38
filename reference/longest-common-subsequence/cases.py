from collections.abc import Iterator
from random import Random
from string import ascii_lowercase


def random_letters(rng: Random) -> Iterator[dict[str, object]]:
    for letters, first, second in (ascii_lowercase, 1000, 200), ("acgt", 200, 1000):
        yield {
            "text1": "".join(rng.choices(letters, k=first)),
            "text2": "".join(rng.choices(letters, k=second)),
        }
