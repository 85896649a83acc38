from collections.abc import Iterator
from itertools import pairwise
from random import Random

from reference.intervals import apart


def short_diaries(rng: Random) -> Iterator[dict[str, object]]:
    """Meetings that are apart, until one runs late: too little to clash, or just enough."""
    for _ in range(150):
        intervals = apart(rng, rng.randint(3, 7), range(20))
        rng.choice(intervals)[1] += rng.randint(1, 3)
        yield {"intervals": intervals}


def full_diaries(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    yield "gaps between all", {"intervals": apart(rng, 10_000, range(10**6 + 1))}
    times = [0, *sorted(rng.sample(range(2, 10**6, 2), 9999)), 10**6]
    chain = rng.sample([[start, end] for start, end in pairwise(times)], 10_000)
    yield "back to back", {"intervals": chain}
    late = rng.choice(times[-100:-1])
    yield "one clash", {"intervals": [[start, end + (end == late)] for start, end in chain]}
