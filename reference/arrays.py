"""Inputs for the problems on lists and strings."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import TypeVar

Item = TypeVar("Item")
Arguments = dict[str, object]
NamedCases = Iterator[tuple[str, Arguments]]


def shuffled(rng: Random, items: Iterable[Item]) -> list[Item]:
    result = list(items)
    rng.shuffle(result)
    return result


def random_text(rng: Random, alphabet: str, length: int) -> str:
    return "".join(rng.choices(alphabet, k=length))


def anagram_of(rng: Random, text: str) -> str:
    return "".join(shuffled(rng, text))
