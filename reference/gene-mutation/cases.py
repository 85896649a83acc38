"""Rules and case generators for Gene Mutation."""

from collections.abc import Iterator
from itertools import product
from random import Random

from reference.sweeps import distinct
from reference.word_traps import traps
from reference.words import (
    Arguments,
    Ladder,
    changes_from,
    every_word,
    lone_chain,
    shuffled,
    with_letter,
)
from reference.words import start_is_not_end as start_is_not_end

BASES = "ACGT"
GENE_LENGTH = 8
MAX_BANK = 10
SWEEP_SIZE = 1200


def arguments(start: str, end: str, bank: list[str]) -> Arguments:
    return {"start": start, "end": end, "bank": bank}


def disguised(rng: Random, start: str, end: str, bank: list[str]) -> Arguments:
    """Pads short words to genes, and shuffles positions, bases and bank. The answer stays."""
    positions = rng.sample(range(GENE_LENGTH), GENE_LENGTH)
    renamed = [dict(zip(BASES, rng.sample(BASES, len(BASES)), strict=True)) for _ in positions]

    def gene(word: str) -> str:
        padded = word.ljust(GENE_LENGTH, "A")
        return "".join(renamed[position][padded[position]] for position in positions)

    return arguments(gene(start), gene(end), shuffled(rng, [gene(word) for word in bank]))


def crowded_bank(rng: Random) -> list[str]:
    """Words that vary in few positions, so that routes of different lengths cross."""
    length, bases = rng.choice([(2, 3), (2, 4), (2, 4), (2, 4), (3, 2), (3, 3), (3, 3), (4, 2)])
    possible = every_word(BASES[:bases], length)
    return rng.sample(possible, rng.randint(4, min(len(possible), MAX_BANK + 1)))


def grown_bank(rng: Random) -> list[str]:
    """Each word comes from a recent one, which makes long routes with side branches."""
    length, recent = rng.randint(3, GENE_LENGTH), rng.randint(1, 4)
    size = rng.randint(2, MAX_BANK + 1)
    words = ["A" * length]
    while len(words) < size:
        word = rng.choice(words[-recent:])
        # Now and then two changes at once leave a gap.
        for _ in range(1 + (rng.random() < 0.1)):
            word = with_letter(word, rng.randrange(length), rng.choice(BASES))
        if word not in words:
            words.append(word)
    return words


def tiny_case(rng: Random) -> Ladder:
    start, *bank = rng.choice([crowded_bank, crowded_bank, grown_bank])(rng)
    # An end picked blindly is often next door, and tests little.
    reachable = list(changes_from(start, bank))[1:]
    end = rng.choice(reachable[-3:] if reachable and rng.random() < 0.75 else bank)
    if rng.random() < 0.1:
        bank.remove(end)
    if len(bank) < MAX_BANK and rng.random() < 0.3:
        bank.append(start)
    if 0 < len(bank) < MAX_BANK and rng.random() < 0.2:
        bank.append(rng.choice(bank))
    return start, end, bank


def tiny_cases(rng: Random) -> Iterator[Arguments]:
    # These come first, so that diagnosis sees whether even a slow solution can give up.
    cases = [disguised(rng, "A", "C" * size, ["C" * size]) for size in range(2, GENE_LENGTH + 1)]
    for position, base in product(range(GENE_LENGTH), BASES):
        start = rng.choice(BASES.replace(base, "")) * GENE_LENGTH
        end = with_letter(start, position, base)
        cases.append(arguments(start, end, [end]))
    trapped = traps(rng, BASES, MAX_BANK)
    while len(cases) < SWEEP_SIZE:
        cases.append(disguised(rng, *(tiny_case(rng) if len(cases) % 3 else next(trapped))))
    yield from cases


def sweep(rng: Random) -> Iterator[Arguments]:
    return distinct(tiny_cases(rng))


def large(rng: Random) -> Iterator[tuple[str, Arguments]]:
    start, *route = lone_chain(rng, BASES, GENE_LENGTH, MAX_BANK + 1)
    yield "ten mutations", arguments(start, route[-1], shuffled(rng, route))
    yield "ten mutations, listed backwards", arguments(start, route[-1], route[::-1])
    yield "nine mutations from a listed start", disguised(rng, route[0], route[-1], route)

    start, *route = lone_chain(rng, BASES, GENE_LENGTH, MAX_BANK + 2)
    del route[MAX_BANK // 2]
    yield "long route with one gene missing", disguised(rng, start, route[-1], route)

    start, *route = [("C" * changed).ljust(GENE_LENGTH, "A") for changed in range(GENE_LENGTH + 1)]
    branches = [with_letter(route[2], 7, "G"), with_letter(route[5], 0, "T")]
    yield "every position changes", disguised(rng, start, route[-1], route + branches)

    start, *route = ["AAA", "CAA", "CCA", "GCA", "GGA", "GGG", "GTG", "TTG", "TTT", "ATT"]
    yield "nine mutations to change two positions", disguised(rng, start, route[-1], route)

    crowd = [f"{word}AA" for word in every_word(BASES[:3], 2)]
    yield "a crowd that leads nowhere", disguised(rng, "TAAA", "AACC", [*crowd, "AACC"])
