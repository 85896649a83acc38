"""Rules and case generators for Crawl Depth."""

from collections.abc import Iterator
from itertools import pairwise, product
from random import Random

from reference.sweeps import distinct

Arguments = dict[str, object]
Links = list[list[int]]

MAX_PAGES, MAX_LINKS, MAX_DEPTH = 30_000, 90_000, 1000
RANDOM_CASES = 600


def pages_exist(links: Links, start: int, k: int) -> bool:
    return start < len(links) and all(page < len(links) for row in links for page in row)


def links_are_within_the_total(links: Links, start: int, k: int) -> bool:
    return sum(map(len, links)) <= MAX_LINKS


def arguments(links: Links, start: int, k: int) -> Arguments:
    return {"links": links, "start": start, "k": k}


def shuffled(rng: Random, links: Links, k: int) -> Arguments:
    """A crawl from page 0, with the pages renumbered and their links reordered at random."""
    number = rng.sample(range(len(links)), len(links))
    renumbered: Links = [[] for _ in links]
    for page, row in enumerate(links):
        renumbered[number[page]] = [number[linked] for linked in row]
        rng.shuffle(renumbered[number[page]])
    return arguments(renumbered, number[0], k)


def tiny_site(rng: Random) -> Arguments:
    """A tree of any lankiness, with a few pages cut off and any links added."""
    pages, reach = rng.randint(3, 10), rng.choice([1, 2, 3, 10])
    links: Links = [[] for _ in range(pages)]
    for page in range(1, pages):
        if rng.random() < 0.92:
            links[rng.randrange(max(0, page - reach), page)].append(page)
    for _ in range(rng.randint(0, rng.choice([2, pages, 2 * pages]))):
        rng.choice(links).append(rng.randrange(pages))
    return shuffled(rng, links, rng.randint(0, rng.choice([3, pages])))


def rival_routes(rng: Random) -> Arguments:
    """Two routes meet and go on, so a depth that is corrected late is wrong for those behind."""
    short = rng.randint(1, 3)
    long, onward = short + rng.randint(1, 2), rng.randint(1, 6)
    last = long + onward
    links: Links = [[] for _ in range(last + short)]
    for route in range(last + 1), [0, *range(last + 1, len(links)), long]:
        for page, linked in pairwise(route):
            links[page].append(linked)
    k = short + rng.randint(onward, len(links))
    # As they are numbered here, whatever takes low pages first goes the long way.
    return arguments(links, 0, k) if rng.random() < 0.4 else shuffled(rng, links, k)


def tiny_cases(rng: Random) -> Iterator[Arguments]:
    for _ in range(RANDOM_CASES):
        yield tiny_site(rng) if rng.random() < 0.7 else rival_routes(rng)
    rows: Links = [[], [0], [1], [0, 1]]
    for first, second, start, k in product(rows, rows, range(2), range(3)):
        yield arguments([first, second], start, k)


def tangled_site(rng: Random, pages: int) -> Links:
    """Three links a page. The first makes one great circle, so that all can be reached."""
    return [[(page + 1) % pages, *rng.choices(range(pages), k=2)] for page in range(pages)]


def sweep(rng: Random) -> Iterator[Arguments]:
    return distinct(tiny_cases(rng))


def large(rng: Random) -> Iterator[tuple[str, Arguments]]:
    site = tangled_site(rng, MAX_PAGES)
    yield "the whole of the largest site", arguments(site, MAX_PAGES - 1, MAX_DEPTH)
    yield "a large site, cut off part-way", arguments(tangled_site(rng, 10_000), 0, 8)

    star = [list(range(MAX_PAGES)), *([0] for _ in range(1, MAX_PAGES))]
    yield "an index that links to every page", shuffled(rng, star, 2)

    for name, pages in ("longer than", 2 * MAX_DEPTH), ("one link short of", MAX_DEPTH):
        circle = [[(page + 1) % pages] for page in range(pages)]
        yield f"a chain {name} the deepest crawl", shuffled(rng, circle, MAX_DEPTH)

    # Each pair of pages links to both of the next pair.
    ladder = [[after, after + 1] for after in range(2, 120, 2) for _ in range(2)]
    yield "routes that double at every depth", shuffled(rng, [*ladder, [], []], MAX_DEPTH)

    everything = [list(range(150))] * 150
    yield "every page links to every page", shuffled(rng, everything, 150)
