"""Lists of `[start, end]` pairs. Each lies within `span`, and comes in no order."""

from random import Random


def apart(rng: Random, count: int, span: range) -> list[list[int]]:
    """No two share a point."""
    points = sorted(rng.sample(span, 2 * count))
    return rng.sample([points[at : at + 2] for at in range(0, len(points), 2)], count)


def nested(rng: Random, count: int, span: range) -> list[list[int]]:
    """Of any two, one lies inside the other."""
    points = sorted(rng.sample(span, 2 * count))
    return rng.sample([[points[at], points[~at]] for at in range(count)], count)


def scattered(rng: Random, count: int, span: range, longest: int) -> list[list[int]]:
    """Each end is from 1 to `longest` above its start."""
    starts = rng.choices(span[:-longest], k=count)
    lengths = rng.choices(range(1, longest + 1), k=count)
    return [[start, start + length] for start, length in zip(starts, lengths, strict=True)]
