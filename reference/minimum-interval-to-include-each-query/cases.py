from collections.abc import Iterator
from random import Random

from reference.intervals import nested, scattered

LINE = range(1, 10**7 + 1)


def short_lines(rng: Random) -> Iterator[dict[str, object]]:
    for _ in range(100):
        intervals = scattered(rng, rng.randint(3, 9), range(1, 20), rng.randint(3, 12))
        yield {"intervals": intervals, "queries": rng.choices(range(1, 21), k=rng.randint(2, 8))}


def long_searches(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    intervals, queries = nested(rng, 100_000, LINE), rng.sample(LINE, 100_000)
    yield "each interval inside another", {"intervals": intervals, "queries": queries}
    intervals, queries = scattered(rng, 20_000, LINE, 2000), rng.sample(LINE, 20_000)
    yield "short intervals with gaps", {"intervals": intervals, "queries": queries}
