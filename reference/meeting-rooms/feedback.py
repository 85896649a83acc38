from itertools import pairwise
from random import Random

from reference.intervals import apart


def no_clash(rng: Random, size: int) -> dict[str, object]:
    return {"intervals": apart(rng, size, range(10**6))}


def witness(intervals: list[list[int]]) -> str | None:
    pairs = pairwise(sorted(intervals))
    return next((f"{a} clashes with {b}." for a, b in pairs if a[1] > b[0]), None)
