from collections.abc import Iterator
from random import Random


def short_skylines(rng: Random) -> Iterator[dict[str, object]]:
    for _ in range(100):
        yield {"heights": rng.choices(range(rng.randint(4, 12)), k=rng.randint(5, 14))}


def wide_rectangles(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    rising = sorted(rng.choices(range(1, 10_001), k=100_000))
    yield "a staircase", {"heights": rising}
    yield "a mountain", {"heights": rising[::2] + rising[::-2]}
