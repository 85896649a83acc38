from collections.abc import Iterator
from random import Random

LIMIT = 10**6


def keep_it_small(rng: Random, points: list[list[int]]) -> dict[str, object]:
    """A full-size case has half a million pairs, so only `full_size` makes those."""
    return {"points": points[:80]}


def square(rng: Random, count: int, corner: int, side: int) -> list[list[int]]:
    cells = rng.sample(range(side * side), count)
    return [[corner + cell // side, corner + cell % side] for cell in cells]


def scattered(rng: Random, size: int) -> dict[str, object]:
    return {"points": square(rng, size, -LIMIT, 2 * LIMIT + 1)}


def full_size(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    yield "scattered places", scattered(rng, 1000)
    points = square(rng, 200, -LIMIT, 40) + square(rng, 200, LIMIT - 39, 40)
    yield "two crowds, far apart", {"points": rng.sample(points, len(points))}
