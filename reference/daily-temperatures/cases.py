from collections.abc import Iterator
from random import Random


def long_waits(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    falling = sorted(rng.choices(range(30, 100), k=99_999), reverse=True)
    yield "every day waits for the last", {"temperatures": [*falling, 100]}
    zigzag = [30 if day % 2 else max(reading, 31) for day, reading in enumerate(falling)]
    yield "every other day waits for the last", {"temperatures": [*zigzag, 100]}
