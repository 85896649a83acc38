from random import Random

from reference.intervals import scattered


def short_intervals(rng: Random, size: int) -> dict[str, object]:
    return {"intervals": scattered(rng, size, range(2 * size), 6)}


def witness(intervals: list[list[int]]) -> str:
    kept: list[list[int]] = []
    for interval in sorted(intervals, key=lambda each: each[1]):
        if not kept or kept[-1][1] <= interval[0]:
            kept.append(interval)
    return f"One best choice keeps {kept}."
