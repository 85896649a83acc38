"""Rules and case generators for All Shortest Chains."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from string import ascii_lowercase

from reference.words import (
    Arguments,
    Ladder,
    arguments,
    changes_from,
    differences,
    every_word,
    lone_chain,
    maze,
    neighbours_among,
    patterns,
    shuffled,
    tiny_ladders,
    with_letter,
)
from reference.words import start_is_not_end as start_is_not_end
from reference.words import words_are_equally_long as words_are_equally_long

MAX_WORDS = 500
MAX_LENGTH = 5
MAX_ANSWER_WORDS = 100_000
SWEEP_SIZE = 1000
# A fork takes this many changes, where a plain step takes one.
FORK_CHANGES = 3


def answer_is_small_enough(start: str, end: str, word_list: list[str]) -> bool:
    changes = changes_from(start, word_list)
    length = changes.get(end, 0) + 1
    return chains_to_each(changes)[end] * length <= MAX_ANSWER_WORDS


def chains_to_each(changes: dict[str, int]) -> Counter[str]:
    """How many shortest chains reach each word, given the words' distances, nearest first."""
    start, *words = changes
    neighbours = neighbours_among([start, *words])
    chains = Counter([start])
    for word in words:
        parents = (near for near in neighbours(word) if changes[near] < changes[word])
        chains[word] = sum(chains[parent] for parent in parents)
    return chains


def section(rng: Random, word: str, ways: int) -> list[str]:
    """The words of a plain step or a fork that leads on from `word`, with its far end last."""
    across, along = rng.sample(range(MAX_LENGTH), 2)
    *lanes, last = rng.sample(ascii_lowercase.replace(word[across], ""), ways + 1)
    if ways == 1:
        return [with_letter(word, across, last)]
    moved = with_letter(word, along, rng.choice(ascii_lowercase.replace(word[along], "")))
    middle = [with_letter(side, across, lane) for side in (word, moved) for lane in lanes]
    return [*middle, with_letter(moved, across, last)]


def corridor(rng: Random, sections: list[int]) -> list[str]:
    """Words from one end to the other, with this many shortest ways through each section."""
    words = ["".join(rng.choices(ascii_lowercase, k=MAX_LENGTH))]
    taken: set[str] = set()
    for ways in sections:
        added = section(rng, words[-1], ways)
        while not all(taken.isdisjoint(patterns(word)) for word in added):
            added = section(rng, words[-1], ways)
        taken.update(pattern for word in [words[-1], *added[:-1]] for pattern in patterns(word))
        words += added
    return words


def through(rng: Random, sections: list[int]) -> Arguments:
    start, *words = corridor(rng, sections)
    return arguments(start, words[-1], shuffled(rng, words))


def beside_a_dead_end(rng: Random, forks: int, ways: int, approach: int = 0) -> Ladder:
    """One chain to the end, as deep as a dead end with `ways ** forks` ways through it."""
    depth = approach + FORK_CHANGES * forks
    words = corridor(rng, [1] * (depth + approach) + [ways] * forks)
    start = words.pop(depth)
    return start, words[0], shuffled(rng, words)


def sweep(rng: Random) -> Iterator[Arguments]:
    return tiny_ladders(rng, SWEEP_SIZE, MAX_LENGTH)


def large(rng: Random) -> Iterator[tuple[str, Arguments]]:
    # The forks begin half way out, so that a search from both ends, which is sound practice
    # here, meets before it has to list the ways through them.
    start, end, words = beside_a_dead_end(rng, forks=12, ways=6, approach=36)
    yield "one chain beside a dead end with billions of ways through", arguments(start, end, words)

    words = [word for word in words if differences(word, end) != 1]
    yield "no chain, and the same dead end", arguments(start, end, words)

    # With a fork at each end, chains share most of their words from whichever end they are built.
    yield "the largest answer: 400 chains of 250 words", through(rng, [20, *[1] * 243, 20])
    yield "1,440 chains that part and meet again", through(rng, [12, 2, 5, 12])

    start, *chain = lone_chain(rng, ascii_lowercase, MAX_LENGTH, MAX_WORDS + 1)
    yield "one chain through 500 words", arguments(start, chain[-1], shuffled(rng, chain))

    words = shuffled(rng, every_word("xyz", MAX_LENGTH))
    yield "five changes in any order", arguments("x" * MAX_LENGTH, "z" * MAX_LENGTH, words)

    for name, alphabet, length, size in [
        ("500 two-letter words", ascii_lowercase, 2, MAX_WORDS),
        ("maze of three-letter words", ascii_lowercase[:16], 3, MAX_WORDS),
        ("maze of five-letter words", "vwxyz", MAX_LENGTH, MAX_WORDS),
    ]:
        yield name, arguments(*maze(rng, alphabet, length, size))

    words = shuffled(rng, every_word(ascii_lowercase, 1))
    yield "every one-letter word", arguments("q", "j", words)
