from collections.abc import Iterator
from random import Random

from reference.intervals import scattered


def many_are_kept(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    yield "short intervals", {"intervals": scattered(rng, 100_000, range(-50_000, 50_001), 6)}
    starts = rng.sample(range(-50_000, 50_000), 100_000)
    yield "a shuffled chain", {"intervals": [[start, start + 1] for start in starts]}
