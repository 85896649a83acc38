from collections.abc import Iterator
from random import Random
from string import ascii_lowercase

from reference.linear_dp import long_palindromes


def large(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    yield from long_palindromes(rng, ascii_lowercase)
