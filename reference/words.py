"""What the problems about chains of words share: neighbours, inputs, shrink steps and a picture."""

from collections.abc import Iterator
from itertools import combinations, pairwise, product
from random import Random
from string import ascii_lowercase

from reference.search import Neighbours, distances, shortest_path
from reference.word_traps import traps

Arguments = dict[str, object]
Ladder = tuple[str, str, list[str]]

MAX_WORDS = 5000
MAX_LENGTH = 10


def words_are_equally_long(start: str, end: str, words: list[str]) -> bool:
    return all(len(word) == len(start) for word in [end, *words])


def start_is_not_end(start: str, end: str, words: list[str]) -> bool:
    return start != end


def arguments(start: str, end: str, word_list: list[str]) -> Arguments:
    return {"start": start, "end": end, "word_list": word_list}


def every_word(alphabet: str, length: int) -> list[str]:
    return ["".join(letters) for letters in product(alphabet, repeat=length)]


def shuffled(rng: Random, words: list[str]) -> list[str]:
    return rng.sample(words, len(words))


def with_letter(word: str, position: int, letter: str) -> str:
    return word[:position] + letter + word[position + 1 :]


def differences(first: str, second: str) -> int:
    return sum(a != b for a, b in zip(first, second, strict=True))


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


def is_chain(chain: list[str], start: str, end: str, words: list[str]) -> bool:
    return (
        chain[:1] == [start]
        and chain[-1] == end
        and set(chain[1:]) <= set(words)
        and all(differences(word, following) == 1 for word, following in pairwise(chain))
    )


def has_no_junction(words: list[str]) -> bool:
    """Whether the words form only lines and plain loops."""
    neighbours = neighbours_among(words)
    return all(len({*neighbours(word)} - {word}) <= 2 for word in words)


def shortest_by_enumeration(start: str, end: str, words: list[str]) -> list[list[str]]:
    """Every shortest chain, picked from all the chains that skip no shortcut. For tiny lists."""
    beside = {
        word: {other for other in words if differences(word, other) == 1}
        for word in [start, *words]
    }

    def finish(chain: list[str], allowed: set[str]) -> Iterator[list[str]]:
        if chain[-1] == end:
            yield chain
            return
        for word in sorted(beside[chain[-1]] & allowed):
            yield from finish([*chain, word], allowed - beside[chain[-1]])

    chains = list(finish([start], set(words) - {start}))
    fewest = min(map(len, chains), default=0)
    return [chain for chain in chains if len(chain) == fewest]


def lone_chain(rng: Random, alphabet: str, length: int, size: int) -> list[str]:
    """A chain without shortcuts: each word is one change from only the words beside it.

    The alphabet and length must leave so much room that the chain cannot box itself in.
    """
    chain = ["".join(rng.choices(alphabet, k=length))]
    taken: set[str] = set()
    while len(chain) < size:
        last = chain[-1]
        word = with_letter(last, rng.randrange(length), rng.choice(alphabet))
        if word != last and taken.isdisjoint(patterns(word)):
            taken.update(patterns(last))
            chain.append(word)
    return chain


def chain_through(rng: Random, size: int, length: int = MAX_LENGTH) -> Arguments:
    """A ladder whose only chain needs every one of `size` words."""
    start, *chain = lone_chain(rng, ascii_lowercase, length, size + 1)
    return arguments(start, chain[-1], shuffled(rng, chain))


def maze(rng: Random, alphabet: str, length: int, size: int) -> Ladder:
    """Random words, with the end as far from the start as any word is."""
    words = rng.sample(every_word(alphabet, length), size)
    # A sparse list falls into pieces, and a small piece would make a dull case.
    pieces = (list(changes_from(start, words)) for start in words)
    start, *_, furthest = next(piece for piece in pieces if len(piece) > size // 4)
    return start, furthest, words


def smallest_ladders() -> Iterator[Ladder]:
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


def tiny_ladder(rng: Random, max_length: int) -> Ladder:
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
    extra = min(rng.choice([0, 0, 0, 0, 0, 1, 3, 6]), max_length - length)
    padding = "".join(rng.choices(ascii_lowercase, k=extra))
    cut = rng.randint(0, length)
    start, end, *words = [word[:cut] + padding + word[cut:] for word in [start, end, *words]]
    return start, end, words


def tiny_ladders(rng: Random, count: int, max_length: int = MAX_LENGTH) -> Iterator[Arguments]:
    smallest, trapped = smallest_ladders(), traps(rng, ascii_lowercase, MAX_WORDS)
    seen: set[tuple[str, str, frozenset[str]]] = set()
    while len(seen) < count:
        start, end, words = next(smallest, None) or (
            tiny_ladder(rng, max_length) if len(seen) % 3 else next(trapped)
        )
        if (case := (start, end, frozenset(words))) not in seen:
            seen.add(case)
            yield arguments(start, end, words)


def large_ladders(rng: Random) -> Iterator[tuple[str, Arguments]]:
    yield "one chain through 5,000 words", chain_through(rng, MAX_WORDS)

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

    yield "5,000 three-letter words", arguments(*maze(rng, ascii_lowercase, 3, MAX_WORDS))
    yield "maze of four-letter words", arguments(*maze(rng, ascii_lowercase[:16], 4, 2000))
    yield "maze of eight-letter words", arguments(*maze(rng, "xyz", 8, 800))

    words = shuffled(rng, every_word(ascii_lowercase, 1))
    yield "every one-letter word", arguments("q", "j", words)


def with_nearer_ends(start: str, end: str, words: list[str]) -> Iterator[Ladder]:
    # A long chain is cut along its own length, since losing any word inside it would break it.
    chain = shortest_path(start, end, neighbours_among(words)) if len(words) > 12 else None
    cut = len(chain or ()) // 2
    while chain and cut:
        yield start, chain[-1 - cut], chain[1:-cut]
        cut //= 2
    if chain:
        yield start, end, chain[1:]
    for word in words[:12]:
        yield word, end, [other for other in words if other not in (word, start)]
        yield start, word, [other for other in words if other != end]


def smaller_ladders(start: str, end: str, words: list[str]) -> Iterator[Arguments]:
    for column in range(len(start)):
        first, last, *rest = (with_letter(word, column, "") for word in [start, end, *words])
        yield arguments(first, last, list(dict.fromkeys(rest)))
    for ladder in with_nearer_ends(start, end, words):
        yield arguments(*ladder)


def ladder_picture(start: str, end: str, words: list[str], note: str) -> dict[str, object]:
    neighbours = neighbours_among(list(dict.fromkeys(words)))
    return {
        "starts": [start],
        "neighbours": lambda word: [near for near in neighbours(word) if near != word],
        "goal": end,
        "others": words,
        "words": {"state": "word", "states": "words", "step": "change", "steps": "changes"},
        "note": note if end in words else f"{end} is not listed, so nothing can end there.",
    }
