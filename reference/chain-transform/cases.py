"""Rules and case generators for Chain Transform."""

from collections.abc import Iterator
from random import Random

from reference.words import Arguments, large_ladders, tiny_ladders
from reference.words import start_is_not_end as start_is_not_end
from reference.words import words_are_equally_long as words_are_equally_long

SWEEP_SIZE = 1500


def sweep(rng: Random) -> Iterator[Arguments]:
    return tiny_ladders(rng, SWEEP_SIZE)


def large(rng: Random) -> Iterator[tuple[str, Arguments]]:
    return large_ladders(rng)
