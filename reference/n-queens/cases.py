from collections.abc import Iterator
from random import Random


def small_boards(rng: Random) -> Iterator[dict[str, object]]:
    for n in range(1, 8):
        yield {"n": n}
