"""Witnesses, shrink steps, growth inputs and the signs of mistakes for Chain Transform."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from string import ascii_lowercase

from reference.evidence import (
    Call,
    Evidence,
    Growth,
    every_answer,
    every_failure,
    failed,
    growth_if_only_slow,
    is_right,
    is_too_long,
    passed,
    stalled,
)
from reference.search import distances, shortest_path
from reference.two_ended import EVERY_HABIT, Habits, possible_lengths
from reference.words import (
    Arguments,
    chain_through,
    changes_from,
    has_no_junction,
    neighbours_among,
    smaller_ladders,
)

NO_CHAIN = 0
# Signs search only lists up to this long, and list every chain only in far shorter ones.
SEARCHED_WORDS, ENUMERATED_WORDS = 30, 7
REPLAYED_WORDS = 13


def witness(start: str, end: str, word_list: list[str]) -> str:
    if end not in word_list:
        return f"{end} is not listed"
    chain = shortest_path(start, end, neighbours_among(word_list))
    return " → ".join(chain) if chain else f"no chain reaches {end}"


def shrink(start: str, end: str, word_list: list[str]) -> Iterator[Arguments]:
    return smaller_ladders(start, end, word_list)


def chain_of(rng: Random, size: int) -> Arguments:
    # With short words a quadratic solution reaches sizes at which its square term dominates.
    return chain_through(rng, size, length=5)


def never_tries_some_letter(evidence: Evidence) -> bool:
    def fits(letter: str, call: Call) -> bool:
        if letter not in "".join(call["args"]["word_list"]):
            return is_right(call)
        return answers_with_only(call, lambda word, near: near.count(letter) <= word.count(letter))

    # Only a short chain singles a letter out: a long one may fail for its length.
    short = [call for call in failed(evidence) if 0 < call["expected"] <= 3]
    suspects = set(ascii_lowercase).intersection(
        *("".join(call["args"]["word_list"]) for call in short)
    )
    return bool(short) and any(every_answer(evidence, partial(fits, each)) for each in suspects)


def never_changes_an_outer_position(evidence: Evidence) -> bool:
    def fits(position: int, call: Call) -> bool:
        if call["args"]["start"][position] != call["args"]["end"][position]:
            return bool(call["got"] == NO_CHAIN)
        return answers_with_only(call, lambda word, near: word[position] == near[position])

    return any(every_answer(evidence, partial(fits, position)) for position in (0, -1))


def fails_whenever_the_start_is_unlisted(evidence: Evidence) -> bool:
    def fits(call: Call) -> bool:
        if call["args"]["start"] in call["args"]["word_list"]:
            return is_right(call)
        return call["got"] == NO_CHAIN or call["verdict"] == "runtime_error"

    return every_answer(evidence, fits) and any(call["expected"] for call in passed(evidence))


def counts_words_off_the_chain(evidence: Evidence) -> bool:
    def is_a_place_in_the_queue(call: Call) -> bool:
        if call["expected"] == NO_CHAIN or call["got"] is None:
            return is_right(call)
        start, _, words = parts(call)
        if len(words) > SEARCHED_WORDS:
            return bool(call["got"] >= call["expected"])
        changes, needed = changes_from(start, words).values(), call["expected"] - 1
        # The end may be noticed as soon as it is queued, and a listed start may be queued again.
        earliest = sum(each < needed - 1 for each in changes) + 2
        latest = sum(each <= needed for each in changes) + (start in words)
        return bool(earliest <= call["got"] <= latest)

    return every_answer(evidence, is_a_place_in_the_queue) and not finds_real_chains(evidence)


def takes_the_long_way_round(evidence: Evidence) -> bool:
    """Depth-first order is fooled by a plain loop of words, which faulty queues are not."""
    return finds_real_chains(evidence) and any(
        call["got"] >= call["expected"] + 2
        and has_no_junction([call["args"]["start"], *call["args"]["word_list"]])
        for call in failed(evidence)
    )


def meets_one_word_late(evidence: Evidence) -> bool:
    """Two searches that meet mid-ring overshoot by one at most, and never beside the start."""

    def could_meet_so(habits: Habits, call: Call) -> bool:
        start, end, words = parts(call)
        if call["expected"] == NO_CHAIN or len(words) > REPLAYED_WORDS:
            return True
        neighbours = neighbours_among([start, *words])
        return call["got"] - 1 in possible_lengths(start, end, neighbours, habits)

    return (
        every_failure(evidence, lambda call: 3 <= call["expected"] == (call["got"] or 0) - 1)
        and any(len(call["args"]["word_list"]) <= ENUMERATED_WORDS for call in failed(evidence))
        and finds_real_chains(evidence)
        and any(every_answer(evidence, partial(could_meet_so, each)) for each in EVERY_HABIT)
    )


def stalls_where_it_can_circle(evidence: Evidence) -> bool:
    def reach(call: Call) -> int:
        start, _, words = parts(call)
        return len(changes_from(start, words))

    def is_hopeless(call: Call) -> bool:
        _, end, words = parts(call)
        return call["expected"] == NO_CHAIN and end in words and len(words) <= SEARCHED_WORDS

    stalls = stalled(evidence)
    finished = [reach(call) for call in passed(evidence) if is_hopeless(call)]
    return (
        not failed(evidence)
        and any(call["expected"] == NO_CHAIN for call in stalls)
        and any(call["expected"] > 2 for call in passed(evidence))
        and not any(0 < call["expected"] <= 4 for call in stalls)
        # It can give up, but only where there are not two words to go to and fro between.
        and max(finished, default=3) <= 2
    )


def hides_a_pass_over_the_words(evidence: Evidence) -> bool:
    growth = growth_if_slow_only_on_long_lists(evidence)
    return growth is not None and growth["hidden_loop"] and growth["step_exponent"] < 1.3


def takes_a_step_for_every_pair(evidence: Evidence) -> bool:
    growth = growth_if_slow_only_on_long_lists(evidence)
    return growth is not None and 1.7 <= growth["step_exponent"] <= 2.3


def growth_if_slow_only_on_long_lists(evidence: Evidence) -> Growth | None:
    """A search that circles can grow quadratically too, but it stalls on a handful of words."""
    if any(len(call["args"]["word_list"]) <= SEARCHED_WORDS for call in stalled(evidence)):
        return None
    return growth_if_only_slow(evidence)


def parts(call: Call) -> tuple[str, str, list[str]]:
    return call["args"]["start"], call["args"]["end"], call["args"]["word_list"]


def answers_with_only(call: Call, allowed: Callable[[str, str], bool]) -> bool:
    """Whether the answer is that of a sound search which makes only the allowed changes."""
    start, end, words = parts(call)
    if call["expected"] == NO_CHAIN:
        return is_right(call)
    if len(words) > SEARCHED_WORDS:
        return call["got"] == NO_CHAIN or is_right(call) or is_too_long(call)
    neighbours = neighbours_among(words)
    changes = distances([start], lambda word: filter(partial(allowed, word), neighbours(word)))
    return bool(call["got"] == (changes[end] + 1 if end in changes else NO_CHAIN))


def finds_real_chains(evidence: Evidence) -> bool:
    """Whether each wrong answer is the length of some longer chain, where that is quick to see."""

    def fits(call: Call) -> bool:
        start, end, words = parts(call)
        return is_too_long(call, NO_CHAIN) and (
            len(words) > ENUMERATED_WORDS or call["got"] in chain_lengths(start, end, words)
        )

    return every_failure(evidence, fits)


def chain_lengths(start: str, end: str, words: list[str]) -> Iterator[int]:
    neighbours = neighbours_among(words)
    # A search that never marks a listed start may pass through it once more.
    unfinished = [[start]]
    while unfinished:
        chain = unfinished.pop()
        if chain[-1] == end:
            yield len(chain)
        else:
            unfinished += [[*chain, near] for near in set(neighbours(chain[-1])) - {*chain[1:]}]
