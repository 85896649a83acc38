from collections.abc import Iterator
from random import Random


def distinct_pixels(rng: Random) -> Iterator[dict[str, object]]:
    """No misplaced cell can hide behind an equal one."""
    for size in 4, 5, 6, 7, 19, 20:
        pixels = rng.sample(range(-1000, 1001), size * size)
        yield {"matrix": [pixels[r::size] for r in range(size)]}
