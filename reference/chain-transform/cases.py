"""Rules and case generators for Chain Transform."""

from collections.abc import Iterator
from itertools import combinations, product
from random import Random
from string import ascii_lowercase

from reference.search import Neighbours, distances

Arguments = dict[str, object]

MAX_WORDS = 5000
MAX_LENGTH = 10
SWEEP_SIZE = 1500


def words_are_equally_long(start: str, end: str, word_list: list[str]) -> bool:
    return all(len(word) == len(start) for word in [end, *word_list])


def start_is_not_end(start: str, end: str, word_list: list[str]) -> bool:
    return start != end


def arguments(start: str, end: str, word_list: list[str]) -> Arguments:
    return {"start": start, "end": end, "word_list": word_list}


def every_word(alphabet: str, length: int) -> list[str]:
    return ["".join(letters) for letters in product(alphabet, repeat=length)]


def shuffled(rng: Random, words: list[str]) -> list[str]:
    return rng.sample(words, len(words))


def patterns(word: str) -> list[str]:
    """Two words are one change apart exactly when they have one of these in common."""
    return [f"{word[:position]}*{word[position + 1 :]}" for position in range(len(word))]


def neighbours_among(words: list[str]) -> Neighbours[str]:
    """Gives the listed words within one change of a word, which may include the word itself."""
    matching: dict[str, list[str]] = {}
    for word in words:
        for pattern in patterns(word):
            matching.setdefault(pattern, []).append(word)
    return lambda word: [near for each in patterns(word) for near in matching.get(each, [])]


def changes_from(start: str, words: list[str]) -> dict[str, int]:
    """The fewest changes to each word that can be reached, nearest first."""
    return distances([start], neighbours_among(words))


def lone_chain(rng: Random, alphabet: str, length: int, size: int) -> list[str]:
    """A chain without shortcuts: each word is one change from only the words beside it.

    The alphabet and length must leave so much room that the chain cannot box itself in.
    """
    chain = ["".join(rng.choices(alphabet, k=length))]
    taken: set[str] = set()
    while len(chain) < size:
        last, position = chain[-1], rng.randrange(length)
        word = last[:position] + rng.choice(alphabet) + last[position + 1 :]
        if word != last and taken.isdisjoint(patterns(word)):
            taken.update(patterns(last))
            chain.append(word)
    return chain


def smallest_cases() -> Iterator[tuple[str, str, list[str]]]:
    """Plain cases, then every list over the two smallest sets of words that offer a choice."""
    # These lead, so that diagnosis sees a solution succeed and give up before it can stall.
    for end in every_word("bcd", 2):
        yield "aa", end, [f"a{end[1]}", end]
    for end in every_word("bcd", 2):
        yield "aa", end, [end]
    for start, *others in every_word("abc", 1), every_word("ab", 2):
        for size in range(1, len(others) + 2):
            for words, end in product(combinations([start, *others], size), others):
                yield start, end, list(words)


def tiny_case(rng: Random) -> tuple[str, str, list[str]]:
    length = rng.choice([2, 2, 3, 3, 3, 4])
    alphabet = "".join(rng.sample(ascii_lowercase, rng.randint(2, {2: 6, 3: 4, 4: 3}[length])))
    possible = every_word(alphabet, length)
    size = max(2, min(20, round(len(possible) * rng.uniform(0.2, 0.7))))
    start, *words = rng.sample(possible, size)

    # An end picked blindly is nearly always next door or out of reach, and tests little.
    reachable = list(changes_from(start, words))[1:]
    if reachable and rng.random() < 0.8:
        end = rng.choice(reachable[-3:])
    else:
        end = rng.choice([word for word in possible if word != start])
    if rng.random() < 0.4:
        words.insert(rng.randint(0, len(words)), start)

    # Letters that all the words share make them longer without changing the answer.
    padding = "".join(rng.choices(ascii_lowercase, k=rng.choice([0, 0, 0, 0, 0, 1, 3, 6])))
    cut = rng.randint(0, length)
    start, end, *words = [word[:cut] + padding + word[cut:] for word in [start, end, *words]]
    return start, end, words


def sweep(rng: Random) -> Iterator[Arguments]:
    smallest = smallest_cases()
    seen: set[tuple[str, str, frozenset[str]]] = set()
    while len(seen) < SWEEP_SIZE:
        start, end, words = next(smallest, None) or tiny_case(rng)
        if (case := (start, end, frozenset(words))) not in seen:
            seen.add(case)
            yield arguments(start, end, words)


def large(rng: Random) -> Iterator[tuple[str, Arguments]]:
    start, *chain = lone_chain(rng, ascii_lowercase, MAX_LENGTH, MAX_WORDS + 1)
    yield "one chain through 5,000 words", arguments(start, chain[-1], shuffled(rng, chain))

    start, *chain = lone_chain(rng, ascii_lowercase, 7, 1000)
    end = chain[-1]
    del chain[len(chain) // 2]
    yield "long chain with one word missing", arguments(start, end, shuffled(rng, chain))

    # Whatever queues a word once for each route to it drowns here, from either end.
    start_side, end_side = every_word("abc", 6), every_word("xyz", 6)
    words = shuffled(rng, start_side + end_side)
    yield "two crowds with no word between them", arguments("aaaaaa", "zzzzzz", words)

    words = shuffled(rng, every_word("mn", MAX_LENGTH))
    yield "millions of shortest chains", arguments("m" * MAX_LENGTH, "n" * MAX_LENGTH, words)

    for name, alphabet, length, size in [
        ("5,000 three-letter words", ascii_lowercase, 3, MAX_WORDS),
        ("maze of four-letter words", ascii_lowercase[:16], 4, 2000),
        ("maze of eight-letter words", "xyz", 8, 800),
    ]:
        words = rng.sample(every_word(alphabet, length), size)
        # A sparse list falls into pieces, and a small piece would make a dull case.
        pieces = (list(changes_from(start, words)) for start in words)
        start, *_, furthest = next(piece for piece in pieces if len(piece) > size // 4)
        yield name, arguments(start, furthest, words)

    yield (
        "every one-letter word",
        arguments("q", "j", shuffled(rng, every_word(ascii_lowercase, 1))),
    )
