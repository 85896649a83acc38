"""Rules, case generators and the checker for Chain Path."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random
from typing import Any

from reference.words import Arguments, differences, large_ladders, tiny_ladders
from reference.words import start_is_not_end as start_is_not_end
from reference.words import words_are_equally_long as words_are_equally_long

SWEEP_SIZE = 1200
SHOWN_LETTERS = 20


def check(args: dict[str, Any], expected: list[str], got: list[str]) -> str | None:
    if not got:
        return (
            f"The answer is empty, but a chain of {len(expected):,} words exists."
            if expected
            else None
        )
    fault = fault_in_chain(got, args["start"], args["end"], set(args["word_list"]))
    if not expected:
        return f"There is no chain, so the answer should be empty. {fault}"
    if not fault and len(got) > len(expected):
        return f"The chain has {len(got):,} words, but a shortest one has {len(expected):,}."
    return fault


def fault_in_chain(chain: list[str], start: str, end: str, listed: set[str]) -> str | None:
    if chain[0] != start:
        return f"The chain begins with {shown(chain[0])}, not with {shown(start)}."
    if chain[-1] != end:
        return f"The chain finishes with {shown(chain[-1])}, not with {shown(end)}."
    for word, following in pairwise(chain):
        if following not in listed:
            return f"The chain uses {shown(following)}, which is not in the list."
        if (changed := differences(word, following)) != 1:
            return f"The step from {shown(word)} to {shown(following)} changes {changed} letters."
    return None


def shown(word: str) -> str:
    return repr(word[:SHOWN_LETTERS]) + "..." * (len(word) > SHOWN_LETTERS)


def sweep(rng: Random) -> Iterator[Arguments]:
    return tiny_ladders(rng, SWEEP_SIZE)


def large(rng: Random) -> Iterator[tuple[str, Arguments]]:
    return large_ladders(rng)
