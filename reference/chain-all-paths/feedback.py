"""Witnesses, shrink steps, growth inputs and the signs of mistakes for All Shortest Chains."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random

from reference.evidence import Call, Evidence, every_answer, every_failure, failed, stalled
from reference.words import Arguments, Ladder, arguments, changes_from, is_chain, smaller_ladders

from .cases import beside_a_dead_end, chains_to_each

Chain = tuple[str, ...]

# A three-way fork has seven words, and the chain beside it three.
WORDS_PER_FORK = 10
TOO_MANY_TO_FOLLOW = 1_000_000


def witness(start: str, end: str, word_list: list[str]) -> str:
    if end not in word_list:
        return f"{end} is not listed"
    changes = changes_from(start, word_list)
    if end not in changes:
        return f"no chain reaches {end}"
    count, length = chains_to_each(changes)[end], changes[end] + 1
    if count == 1:
        return f"only one chain has {length} words, and none has fewer"
    return f"{count:,} chains have {length} words, and none has fewer"


def shrink(start: str, end: str, word_list: list[str]) -> Iterator[Arguments]:
    return smaller_ladders(start, end, word_list)


def dead_end_of(rng: Random, size: int) -> Arguments:
    return arguments(*beside_a_dead_end(rng, forks=size // WORDS_PER_FORK, ways=3))


def always_gives_one_chain(evidence: Evidence) -> bool:
    return only_loses_chains(evidence) and not ever_gives_several(evidence)


def gives_each_word_one_parent(evidence: Evidence) -> bool:
    """The end still has all its parents, but no two chains meet before it."""

    def fits(call: Call) -> bool:
        steps = {step for chain in found(call) for step in pairwise(chain[:-1])}
        has_one_parent_each = len(steps) == len({word for _, word in steps})
        return has_one_parent_each and last_but_one(found(call)) == last_but_one(wanted(call))

    return only_loses_chains(evidence) and every_answer(evidence, fits)


def gives_the_end_one_parent(evidence: Evidence) -> bool:
    """Every chain through one parent of the end is there, and no other."""

    def fits(call: Call) -> bool:
        parents = last_but_one(found(call))
        through = {chain for chain in wanted(call) if chain[-2] in parents}
        return len(parents) <= 1 and found(call) == through

    return (
        only_loses_chains(evidence)
        and ever_gives_several(evidence)
        and every_answer(evidence, fits)
    )


def adds_longer_chains(evidence: Evidence) -> bool:
    def fits(call: Call) -> bool:
        extra = found(call) - wanted(call)
        return found(call) > wanted(call) and all(is_chain([*each], *parts(call)) for each in extra)

    return every_kept_failure(evidence, fits)


def is_right_but_for_repeats(evidence: Evidence) -> bool:
    return every_kept_failure(
        evidence, lambda call: bool(call["got"]) and found(call) == wanted(call)
    )


def gives_emptied_lists(evidence: Evidence) -> bool:
    """There is a list for each chain, but backtracking has taken its words out again."""

    def fits(call: Call) -> bool:
        start, end, _ = parts(call)
        leftovers: list[list[str]] = [[], [start], [end]]
        return any(call["got"] == [left] * len(call["expected"]) for left in leftovers)

    return ever_gives_several(evidence) and every_answer(evidence, fits)


def stalls_where_ways_multiply(evidence: Evidence) -> bool:
    """Only a solution that has finished every tiny case gets as far as such an input."""

    def has_too_many_ways(call: Call) -> bool:
        start, _, words = parts(call)
        return chains_to_each(changes_from(start, words)).total() > TOO_MANY_TO_FOLLOW

    return not failed(evidence) and any(map(has_too_many_ways, stalled(evidence)))


def every_kept_failure(evidence: Evidence, fits: Callable[[Call], bool]) -> bool:
    """Extra chains multiply with each word, and an answer that is too large is not kept."""

    def may_be_too_large(call: Call) -> bool:
        return call["verdict"] == "wrong_answer" and call["got"] is None and bool(call["expected"])

    failures = failed(evidence)
    return 2 * sum(map(may_be_too_large, failures)) < len(failures) and every_failure(
        evidence, lambda call: may_be_too_large(call) or fits(call)
    )


def parts(call: Call) -> Ladder:
    return call["args"]["start"], call["args"]["end"], call["args"]["word_list"]


def found(call: Call) -> set[Chain]:
    return set(map(tuple, call["got"] or []))


def wanted(call: Call) -> set[Chain]:
    return set(map(tuple, call["expected"]))


def last_but_one(chains: set[Chain]) -> set[str]:
    return {chain[-2] for chain in chains}


def only_loses_chains(evidence: Evidence) -> bool:
    return every_failure(evidence, lambda call: set() < found(call) < wanted(call))


def ever_gives_several(evidence: Evidence) -> bool:
    return any(len(call["got"] or []) > 1 for call in evidence["calls"])
