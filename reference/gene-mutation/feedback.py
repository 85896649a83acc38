"""Witnesses, shrink steps and the signs of mistakes for Gene Mutation."""

from collections.abc import Iterator

from reference.evidence import (
    Call,
    Evidence,
    every_answer,
    every_failure,
    failed,
    is_right,
    is_too_long,
    passed,
    stalled,
)
from reference.search import shortest_path
from reference.words import (
    Arguments,
    Ladder,
    changes_from,
    differences,
    has_no_junction,
    neighbours_among,
    with_letter,
    with_nearer_ends,
)

from .cases import GENE_LENGTH, arguments

NO_ROUTE = -1
# Signs list every route only through banks up to this size.
ENUMERATED_GENES = 7


def witness(start: str, end: str, bank: list[str]) -> str:
    if end not in bank:
        return f"{end} is not in the bank"
    route = shortest_path(start, end, neighbours_among(bank))
    return " → ".join(route) if route else f"no route reaches {end}"


def shrink(start: str, end: str, bank: list[str]) -> Iterator[Arguments]:
    for ladder in with_nearer_ends(start, end, bank):
        yield arguments(*ladder)
    # Genes cannot get shorter, so a position is blanked, or respelt so that the start has an A.
    for position, base in enumerate(start):
        for old, new in ("CGT", "AAA"), (f"A{base}", f"{base}A"):
            table = str.maketrans(old, new)
            first, last, *genes = (
                with_letter(gene, position, gene[position].translate(table))
                for gene in [start, end, *bank]
            )
            yield arguments(first, last, genes)
    # The positions that vary are easiest to read side by side.
    order = sorted(range(GENE_LENGTH), key=lambda at: any(g[at] != "A" for g in [end, *bank]))
    first, last, *genes = ("".join(gene[at] for at in order) for gene in [start, end, *bank])
    yield arguments(first, last, genes)


def answers_with_the_differences(evidence: Evidence) -> bool:
    def fits(call: Call) -> bool:
        start, end, _ = parts(call)
        finds_no_route = call["got"] == call["expected"] == NO_ROUTE
        return bool(finds_no_route or call["got"] == differences(start, end))

    return every_answer(evidence, fits) and any(
        call["expected"] != NO_ROUTE for call in failed(evidence)
    )


def counts_genes_off_the_route(evidence: Evidence) -> bool:
    def is_a_place_in_the_queue(call: Call) -> bool:
        if call["expected"] == NO_ROUTE or call["got"] is None:
            return is_right(call)
        start, _, bank = parts(call)
        mutations, needed = changes_from(start, bank).values(), call["expected"]
        # The end may be noticed as soon as it is queued, and a repeated gene may be queued twice.
        repeats = len([start, *bank]) - len({start, *bank})
        earliest = sum(each < needed - 1 for each in mutations) + 1
        latest = sum(each <= needed for each in mutations) - 1 + repeats
        return bool(earliest <= call["got"] <= latest)

    return every_answer(evidence, is_a_place_in_the_queue) and not finds_real_routes(evidence)


def takes_the_long_way_round(evidence: Evidence) -> bool:
    """Depth-first order is fooled by a plain loop of genes, which faulty queues are not."""

    def is_fooled_by_a_loop(call: Call) -> bool:
        start, _, bank = parts(call)
        return call["got"] >= call["expected"] + 2 and has_no_junction([start, *bank])

    return finds_real_routes(evidence) and any(map(is_fooled_by_a_loop, failed(evidence)))


def stalls_where_it_can_circle(evidence: Evidence) -> bool:
    def reaches(calls: list[Call]) -> list[int]:
        """How many genes a search meets, in each call where it must run out of them."""
        hopeless = (parts(call) for call in calls if call["expected"] == NO_ROUTE)
        return [len(changes_from(start, bank)) for start, end, bank in hopeless if end in bank]

    stalls = stalled(evidence)
    return (
        not failed(evidence)
        and bool(reaches(stalls))
        and not any(0 < call["expected"] <= 3 for call in stalls)
        # It can give up, but only where there are not two genes to go to and fro between.
        and max(reaches(passed(evidence)), default=3) <= 2
    )


def parts(call: Call) -> Ladder:
    return call["args"]["start"], call["args"]["end"], call["args"]["bank"]


def finds_real_routes(evidence: Evidence) -> bool:
    """Whether each wrong answer is the length of some longer route, where that is quick to see."""

    def fits(call: Call) -> bool:
        start, end, bank = parts(call)
        return is_too_long(call, NO_ROUTE) and (
            len(bank) > ENUMERATED_GENES or call["got"] in route_lengths(start, end, bank)
        )

    return every_failure(evidence, fits)


def route_lengths(start: str, end: str, bank: list[str]) -> Iterator[int]:
    neighbours = neighbours_among(bank)
    # A search that never marks a listed start may pass through it once more.
    unfinished = [[start]]
    while unfinished:
        route = unfinished.pop()
        if route[-1] == end:
            yield len(route) - 1
        else:
            unfinished += [[*route, near] for near in set(neighbours(route[-1])) - {*route[1:]}]
