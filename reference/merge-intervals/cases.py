from collections.abc import Iterator
from random import Random

from reference.intervals import scattered


def many_stay_apart(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    points = rng.sample(range(10_001), 10_000)
    yield "single points", {"intervals": [[point, point] for point in points]}
    yield "short intervals", {"intervals": scattered(rng, 10_000, range(10_001), 2)}
    links = rng.sample(range(10_000), 10_000)
    yield "a shuffled chain", {"intervals": [[start, start + 1] for start in links]}
