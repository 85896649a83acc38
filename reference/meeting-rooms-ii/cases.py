from collections.abc import Iterator
from random import Random

from reference.intervals import nested, scattered

DAY = range(10**6 + 1)


def short_days(rng: Random) -> Iterator[dict[str, object]]:
    for _ in range(100):
        yield {"intervals": scattered(rng, rng.randint(4, 10), range(20), rng.randint(3, 9))}


def busy_days(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    yield "all at once", {"intervals": nested(rng, 10_000, DAY)}
    yield "long meetings", {"intervals": scattered(rng, 10_000, DAY, 500_000)}
    yield "short meetings", {"intervals": scattered(rng, 10_000, DAY, 2000)}
