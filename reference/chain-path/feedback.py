"""Witnesses, shrink steps, growth inputs and the signs of mistakes for Chain Path."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from reference.evidence import Call, Evidence, every_answer, every_failure, failed, passed, stalled
from reference.search import shortest_path
from reference.words import (
    Arguments,
    Ladder,
    chain_through,
    changes_from,
    differences,
    has_no_junction,
    is_chain,
    neighbours_among,
    smaller_ladders,
)

# No sound search is slow on a list this short.
FEW_WORDS = 30


def witness(start: str, end: str, word_list: list[str]) -> str:
    if end not in word_list:
        return f"{end} is not listed"
    chain = shortest_path(start, end, neighbours_among(word_list))
    return f"any chain of {len(chain):,} words will do" if chain else f"no chain reaches {end}"


def shrink(start: str, end: str, word_list: list[str]) -> Iterator[Arguments]:
    return smaller_ladders(start, end, word_list)


def chain_of(rng: Random, size: int) -> Arguments:
    return chain_through(rng, size)


def is_right_when_reversed(evidence: Evidence) -> bool:
    return every_answer(
        evidence, lambda call: finds_nothing(call) or would_pass(answer(call)[::-1], call)
    )


def is_right_with_its_ends(evidence: Evidence) -> bool:
    def lacks(first: int, last: int) -> bool:
        def fits(call: Call) -> bool:
            start, end, _ = parts(call)
            completed = [start] * first + answer(call) + [end] * last
            return finds_nothing(call) or would_pass(completed, call)

        return every_answer(evidence, fits)

    return lacks(1, 0) or lacks(0, 1) or lacks(1, 1)


def ignores_whether_the_end_is_listed(evidence: Evidence) -> bool:
    def fits(call: Call) -> bool:
        start, end, words = parts(call)
        return end not in words and is_chain(answer(call), start, end, [*words, end])

    return every_failure(evidence, fits)


def lists_words_ring_by_ring(evidence: Evidence) -> bool:
    def fits(call: Call) -> bool:
        start, end, words = parts(call)
        got, changes = answer(call), changes_from(start, words)
        if not got or not set(got) <= set(changes):
            return False
        # A search that never marks a listed start may visit it once more.
        rings = [changes[word] for word in dict.fromkeys(got)]
        # The end may be noticed as soon as it is queued, with the ring before it unfinished.
        finished = changes.get(end, len(changes) + 1) - 1
        nearer = {word for word, ring in changes.items() if ring < finished}
        return rings == sorted(rings) and nearer <= set(got)

    def has_a_stray_word(call: Call) -> bool:
        return any(differences(*step) > 1 for step in pairwise(answer(call)))

    return every_failure(evidence, fits) and any(
        call["expected"] and has_a_stray_word(call) for call in failed(evidence)
    )


def steps_along_a_ring(evidence: Evidence) -> bool:
    """A replaced parent is in the word's own ring, so the chain dawdles but never turns back."""

    def cuts_no_corner(call: Call) -> bool:
        got = list(dict.fromkeys(answer(call)))
        return all(differences(*ends) == 2 for ends in zip(got, got[2:], strict=False))

    failures = failed(evidence)
    return (
        finds_real_chains(evidence)
        and not any(map(turns_back, failures))
        and not all(map(cuts_no_corner, failures))
    )


def takes_the_long_way_round(evidence: Evidence) -> bool:
    """Depth-first order is fooled by a plain loop of words, which faulty queues are not."""

    def is_fooled_by_a_loop(call: Call) -> bool:
        start, _, words = parts(call)
        return has_no_junction([start, *words]) and turns_back(call)

    return finds_real_chains(evidence) and any(map(is_fooled_by_a_loop, failed(evidence)))


def stalls_on_a_listed_start(evidence: Evidence) -> bool:
    def lists_the_start(call: Call) -> bool:
        return call["args"]["start"] in call["args"]["word_list"]

    stalls, solved = stalled(evidence), [call for call in passed(evidence) if call["expected"]]
    return (
        not failed(evidence)
        and any(len(call["args"]["word_list"]) <= FEW_WORDS for call in stalls)
        and all(call["expected"] and lists_the_start(call) for call in stalls)
        and not all(map(lists_the_start, solved))
        # A short chain may be found before the search comes back to the start.
        and not any(lists_the_start(call) and len(call["expected"]) > 3 for call in solved)
    )


def parts(call: Call) -> Ladder:
    return call["args"]["start"], call["args"]["end"], call["args"]["word_list"]


def answer(call: Call) -> list[str]:
    return call["got"] or []


def finds_nothing(call: Call) -> bool:
    """Whether the call rightly says that there is no chain."""
    return bool(call["got"] == call["expected"] == [])


def would_pass(chain: list[str], call: Call) -> bool:
    return (
        call["got"] is not None
        and len(chain) == len(call["expected"])
        and is_chain(chain, *parts(call))
    )


def finds_real_chains(evidence: Evidence) -> bool:
    def fits(call: Call) -> bool:
        start, end, words = parts(call)
        got = answer(call)
        # A search that never marks a listed start may begin by stepping onto it.
        repeats_the_start = start in words and got[:2] == [start, start]
        return is_chain(got[repeats_the_start:], start, end, words)

    return every_failure(evidence, fits)


def turns_back(call: Call) -> bool:
    """Whether some step of the answer, which is a chain, leads nearer to the start."""
    start, _, words = parts(call)
    changes = changes_from(start, words)
    return any(changes[following] < changes[word] for word, following in pairwise(answer(call)))
