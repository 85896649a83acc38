"""Witnesses, shrink steps, growth inputs and the signs of mistakes for Chain Transform."""

from collections.abc import Iterator
from random import Random
from string import ascii_lowercase

from reference.search import shortest_path

from .cases import MAX_LENGTH, Arguments, arguments, lone_chain, shuffled


def one_change_apart(word: str, other: str) -> bool:
    return sum(a != b for a, b in zip(word, other, strict=True)) == 1


def witness(start: str, end: str, word_list: list[str]) -> str:
    if end not in word_list:
        return f"{end} is not listed"
    chain = shortest_path(
        start, end, lambda word: [near for near in word_list if one_change_apart(word, near)]
    )
    return " → ".join(chain) if chain else f"no chain reaches {end}"


def shrink(start: str, end: str, word_list: list[str]) -> Iterator[Arguments]:
    for column in range(len(start)):
        first, last, *words = (w[:column] + w[column + 1 :] for w in [start, end, *word_list])
        yield arguments(first, last, list(dict.fromkeys(words)))
    for word in word_list[:12]:
        yield arguments(word, end, [other for other in word_list if other not in (word, start)])
        yield arguments(start, word, [other for other in word_list if other != end])


def chain_of(rng: Random, size: int) -> Arguments:
    start, *chain = lone_chain(rng, ascii_lowercase, MAX_LENGTH, size + 1)
    return arguments(start, chain[-1], shuffled(rng, chain))
