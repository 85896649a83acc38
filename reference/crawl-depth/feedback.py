"""Witnesses, shrink steps, growth inputs and the signs of mistakes for Crawl Depth."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from reference.evidence import (
    Call,
    Evidence,
    every_answer,
    every_failure,
    failed,
    is_right,
    passed,
)
from reference.search import distances, explore, path_to

from .cases import MAX_DEPTH, Arguments, Links, arguments, tangled_site

Levels = list[list[int]]

SHOWN_ROUTES = 6
SINGLY_SHRUNK_PAGES = 24


def witness(links: Links, start: int, k: int) -> str:
    parents = {
        page: parent for page, parent, depth in explore([start], links.__getitem__) if depth <= k
    }
    if len(parents) == 1:
        return "k is 0, so no link is followed" if k == 0 else f"{start} links to no other page"
    passed_through = set(parents.values())
    ends = [page for page in parents if page not in passed_through]
    routes = [" → ".join(map(str, path_to(page, parents))) for page in ends[:SHOWN_ROUTES]]
    return f"by fewest links: {'; '.join(routes)}{'; …' * (len(ends) > SHOWN_ROUTES)}"


def shrink(links: Links, start: int, k: int) -> Iterator[Arguments]:
    """A page can go only if the later ones are renumbered."""

    def keeping(pages: list[int]) -> Arguments:
        number = {page: new for new, page in enumerate(pages)}
        rows = [[number[linked] for linked in links[page] if linked in number] for page in pages]
        return arguments(rows, number[start], k)

    reached = list(distances([start], links.__getitem__))
    for count in len(reached) // 2, len(reached) * 7 // 8, len(reached):
        yield keeping(reached[: max(count, 1)])
    if len(links) <= SINGLY_SHRUNK_PAGES:
        for dropped in range(len(links)):
            if dropped != start:
                yield keeping([page for page in range(len(links)) if page != dropped])
        for linked in links[start]:
            yield arguments(links, linked, k - 1)


def site_of(rng: Random, size: int) -> Arguments:
    return arguments(tangled_site(rng, size), 0, MAX_DEPTH)


def crawls_to_k_plus_one(evidence: Evidence) -> bool:
    return every_answer(evidence, lambda call: is_a_crawl_to(call, call["args"]["k"] + 1))


def crawls_to_k_minus_one(evidence: Evidence) -> bool:
    def fits(call: Call) -> bool:
        k = call["args"]["k"]
        return is_a_crawl_to(call, k - 1) or (k == 0 and is_right(call))

    return every_answer(evidence, fits) and any(call["args"]["k"] for call in failed(evidence))


def is_right_but_for_empty_levels(evidence: Evidence) -> bool:
    return every_failure(evidence, lambda call: is_expected(call, trimmed(call["got"] or [])))


def repeats_only_the_start(evidence: Evidence) -> bool:
    def fits(call: Call) -> bool:
        start = call["args"]["start"]
        first, *later = call["got"] or [[]]
        others = [[page for page in level if page != start] for level in later]
        return sum(level.count(start) for level in later) == 1 and is_expected(
            call, trimmed([first, *others])
        )

    return every_failure(evidence, fits)


def repeats_pages_still_waiting(evidence: Evidence) -> bool:
    """A page that is marked late comes again at its own depth or the next, never deeper."""

    def fits(call: Call) -> bool:
        got = call["got"] or []
        depth = {page: at for at, level in enumerate(call["expected"]) for page in level}
        firsts = [
            [page for page in set(level) if depth.get(page) == at] for at, level in enumerate(got)
        ]
        return (
            all(got)
            and is_expected(call, trimmed(firsts))
            and all(
                page in depth and 0 <= at - depth[page] <= 1
                for at, level in enumerate(got)
                for page in level
            )
        )

    def lists_another_page_twice(call: Call) -> bool:
        pages = [page for level in call["got"] for page in level if page != call["args"]["start"]]
        return len(set(pages)) < len(pages)

    return every_failure(evidence, fits) and any(map(lists_another_page_twice, failed(evidence)))


def files_pages_under_longer_routes(evidence: Evidence) -> bool:
    """Each answer is a whole crawl along real links, though not along the fewest."""

    def fits(call: Call) -> bool:
        links, start, k = (call["args"][name] for name in ("links", "start", "k"))
        got = call["got"] or [[]]
        pages = [page for level in got for page in level]

        def linked_from(level: list[int]) -> set[int]:
            return {linked for page in level for linked in links[page]}

        return (
            got[0] == [start]
            and all(got)
            and len(got) <= k + 1
            and len(set(pages)) == len(pages)
            and all(linked_from(above) >= set(below) for above, below in pairwise(got))
            and linked_from([page for level in got[:k] for page in level]) <= set(pages)
        )

    return every_failure(evidence, fits) and any(
        len(level) > 1 for call in passed(evidence) for level in call["expected"]
    )


def trimmed(levels: Levels) -> Levels:
    """Without the empty levels at the end."""
    return levels[: max((at for at, level in enumerate(levels, 1) if level), default=0)]


def is_expected(call: Call, levels: Levels) -> bool:
    return list(map(sorted, levels)) == list(map(sorted, call["expected"]))


def is_a_crawl_to(call: Call, k: int) -> bool:
    if call["got"] is None:
        return False
    depths = distances([call["args"]["start"]], call["args"]["links"].__getitem__, within=k)
    listed = [(page, depth) for depth, level in enumerate(call["got"]) for page in level]
    return sorted(listed) == sorted(depths.items())
