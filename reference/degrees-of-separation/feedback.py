"""Witnesses, shrink steps, growth inputs and the signs of mistakes for Degrees of Separation."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from reference.evidence import (
    LEAST_CALLS,
    Call,
    Evidence,
    every_answer,
    every_failure,
    failed,
    growth_if_only_slow,
    passed,
    stalled,
)
from reference.search import distances, shortest_path
from reference.two_ended import EVERY_HABIT, Habits, possible_lengths

from .cases import SMALL_NETWORK, Arguments, Pairs, arguments, bushy, friends_in, strangers

UNCONNECTED = -1
SHOWN_QUERIES = 4
# Steps and signs that cost a pass for each person or query keep to networks of this size.
FEW_PEOPLE = 30
REPLAYED_PEOPLE = 14
PEOPLE_PER_QUERY = 64


def witness(n: int, friendships: Pairs, queries: Pairs) -> str:
    friends = friends_in(n, friendships)

    def chain(a: int, b: int) -> str:
        if a == b:
            return f"{a} and {b} are one person"
        people = shortest_path(a, b, friends.__getitem__)
        return " – ".join(map(str, people)) if people else f"no chain joins {a} and {b}"

    shown = [chain(a, b) for a, b in queries[:SHOWN_QUERIES]]
    return "; ".join(shown) + "; …" * (len(queries) > SHOWN_QUERIES)


def shrink(n: int, friendships: Pairs, queries: Pairs) -> Iterator[Arguments]:
    """A person can go only if the later ones are renumbered."""

    def keeping(people: list[int], pairs: Pairs, asked: Pairs) -> Arguments:
        number = {person: new for new, person in enumerate(people)}

        def among_them(pairs: Pairs) -> Pairs:
            return [(number[a], number[b]) for a, b in pairs if a in number and b in number]

        return arguments(len(people), among_them(pairs), among_them(asked))

    if len(queries) > 1:
        for half in queries[: len(queries) // 2], queries[len(queries) // 2 :]:
            yield arguments(n, friendships, half)
    if n > FEW_PEOPLE:
        if len(queries) <= 2:
            ends = [person for query in queries for person in query]
            nearest = list(distances(ends, friends_in(n, friendships).__getitem__))
            for count in len(nearest) // 2, len(nearest):
                yield keeping(nearest[:count], friendships, queries)
            (a, b), *_ = queries
            chain = shortest_path(a, b, friends_in(n, friendships).__getitem__) or [a, b]
            for count in len(chain) // 2, len(chain) * 7 // 8, len(chain) - 1, len(chain):
                yield keeping(chain[:count], friendships, [(a, chain[count - 1])])
        return
    for dropped in range(n):
        yield keeping([person for person in range(n) if person != dropped], friendships, queries)
    for kept, dropped in [*friendships, *((b, a) for a, b in friendships)]:
        pairs, asked = (merged(each, kept, dropped) for each in (friendships, queries))
        others = [person for person in range(n) if person != dropped]
        yield keeping(others, [(a, b) for a, b in pairs if a != b], asked)


def merged(pairs: Pairs, kept: int, dropped: int) -> Pairs:
    return [(kept if a == dropped else a, kept if b == dropped else b) for a, b in pairs]


def network_of(rng: Random, size: int) -> Arguments:
    people = range(size)
    return arguments(size, bushy(rng, people), strangers(rng, people, size // PEOPLE_PER_QUERY))


def follows_friendships_one_way(evidence: Evidence) -> bool:
    """Whether from one end or from both, it finds no chain that one-way steps do not make."""

    def fits(backwards: bool, call: Call) -> bool:
        n, friendships, queries = (call["args"][name] for name in ("n", "friendships", "queries"))
        if not each_query(call, lambda right, got: got == UNCONNECTED or 0 <= right <= got):
            return False
        if n > FEW_PEOPLE:
            return True
        onward: list[list[int]] = [[] for _ in range(n)]
        for a, b in friendships:
            onward[b if backwards else a].append(a if backwards else b)
        for query, got in zip(queries, call["got"], strict=True):
            first, second = (distances([end], onward.__getitem__) for end in query)
            meetings = [first[person] + second[person] for person in first if person in second]
            if got != UNCONNECTED and (not meetings or got < min(meetings)):
                return False
        return True

    return any(max(call["expected"]) >= 2 for call in passed(evidence)) and any(
        every_answer(evidence, partial(fits, backwards)) for backwards in (False, True)
    )


def meets_one_step_late(evidence: Evidence) -> bool:
    """Searches that meet mid-ring overshoot by one, and only where there is a second route."""

    def fits(call: Call) -> bool:
        return has_a_circle(call) and each_query(
            call, lambda right, got: got == right or 2 <= right == got - 1
        )

    def could_meet_so(habits: Habits, call: Call) -> bool:
        n, friendships, queries = (call["args"][name] for name in ("n", "friendships", "queries"))
        if n > REPLAYED_PEOPLE:
            return True
        friends = friends_in(n, friendships)
        return all(
            got <= 0 or got in possible_lengths(a, b, friends.__getitem__, habits)
            for (a, b), got in zip(queries, call["got"], strict=True)
        )

    return (
        every_failure(evidence, fits)
        and any(
            len(call["expected"]) == 1 and call["args"]["n"] <= FEW_PEOPLE
            for call in failed(evidence)
        )
        and any(every_answer(evidence, partial(could_meet_so, each)) for each in EVERY_HABIT)
    )


def errs_only_after_the_first_query(evidence: Evidence) -> bool:
    def fits(call: Call) -> bool:
        return each_query(call, lambda right, got: True) and bool(
            call["got"][0] == call["expected"][0]
        )

    def is_not_just_reordered(call: Call) -> bool:
        return sorted(call["got"]) != sorted(call["expected"])

    return (
        every_failure(evidence, fits)
        and len(failed(evidence)) >= LEAST_CALLS // 2
        and any(map(is_not_just_reordered, failed(evidence)))
        and any(len(call["expected"]) == 2 for call in failed(evidence))
    )


def crosses_the_network_for_each_query(evidence: Evidence) -> bool:
    """Queries grow with the people, so a pass for each is quadratic. Two ends take about 1.4."""
    growth = growth_if_only_slow(evidence)
    return (
        growth is not None
        and 1.65 <= growth["step_exponent"] <= 2.25
        and all(call["args"]["n"] > SMALL_NETWORK for call in stalled(evidence))
    )


def each_query(call: Call, fits: Callable[[int, int], bool]) -> bool:
    """Whether there is an answer for each query, and `fits(right, got)` holds for all."""
    expected, got = call["expected"], call["got"]
    return got is not None and len(got) == len(expected) and all(map(fits, expected, got))


def has_a_circle(call: Call) -> bool:
    """Whether the people connected to the first wrongly answered query are more than a tree."""
    friends = friends_in(call["args"]["n"], call["args"]["friendships"])
    answers = zip(call["args"]["queries"], call["expected"], call["got"] or [], strict=False)
    for (person, _), right, got in answers:
        if got != right:
            group = distances([person], friends.__getitem__)
            return sum(len(friends[member]) for member in group) >= 2 * len(group)
    return False
