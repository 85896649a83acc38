from collections.abc import Iterator
from random import Random

from reference.graphs import chain, layers, relabelled

MOST = 2000


def long_and_layered(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    for name, edges in (
        ("one long chain", chain(MOST)),
        ("one long circle", [*chain(MOST), [MOST - 1, 0]]),
        ("a great many routes", layers(MOST)),
        ("a great many routes, and a small circle", [*layers(MOST), [1004, 1000]]),
    ):
        yield name, {"num_courses": MOST, "prerequisites": relabelled(rng, MOST, edges)}
