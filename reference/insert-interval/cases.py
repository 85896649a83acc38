from collections.abc import Iterator
from itertools import pairwise
from random import Random

from reference.intervals import apart


def are_apart(intervals: list[list[int]], new_interval: list[int]) -> bool:
    return all(first[1] < second[0] for first, second in pairwise(intervals))


def pull_apart(
    rng: Random, intervals: list[list[int]], new_interval: list[int]
) -> dict[str, object]:
    ordered = sorted({interval[0]: interval[1] for interval in intervals}.items())
    cut = [[start, min(end, later - 1)] for (start, end), (later, _) in pairwise(ordered)]
    return {"intervals": cut + [list(last) for last in ordered[-1:]]}


def short_lists(rng: Random) -> Iterator[dict[str, object]]:
    for _ in range(150):
        intervals = sorted(apart(rng, rng.randint(2, 6), range(1, 19)))
        yield {"intervals": intervals, "new_interval": sorted(rng.choices(range(20), k=2))}


def long_lists(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    intervals = sorted(apart(rng, 10_000, range(1, 100_000)))
    for name, new_interval in (
        ("it covers every interval", [0, 100_000]),
        ("it comes last", [100_000, 100_000]),
        ("it joins the middle third", [intervals[3333][1], intervals[6666][0]]),
    ):
        yield name, {"intervals": intervals, "new_interval": new_interval}
