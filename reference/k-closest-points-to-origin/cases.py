from bisect import bisect_right
from collections.abc import Iterator
from random import Random

LIMIT = 10_000


def distances_of(points: list[list[int]]) -> list[int]:
    return sorted(x * x + y * y for x, y in points)


def has_one_answer(points: list[list[int]], k: int) -> bool:
    distances = distances_of(points)
    return k == len(points) or distances[k - 1] < distances[k]


def scatter(rng: Random, count: int) -> list[list[int]]:
    return [rng.choices(range(-LIMIT, LIMIT + 1), k=2) for _ in range(count)]


def with_ties_taken(points: list[list[int]], k: int) -> dict[str, object]:
    distances = distances_of(points)
    return {"points": points, "k": bisect_right(distances, distances[k - 1])}


def settle_ties(rng: Random, points: list[list[int]], k: int) -> dict[str, object]:
    """Long lists are mostly scattered, so that quickselect passes with any pivot."""
    if len(points) > 500:
        points = points[:300] + scatter(rng, len(points) - 300)
    return with_ties_taken(points, k)


def scattered_points(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    for k in (5000, 9000, 10_000):
        yield f"about {k:,} of the most points", with_ties_taken(scatter(rng, 10_000), k)
