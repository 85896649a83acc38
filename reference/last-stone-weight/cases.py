from collections.abc import Iterator
from random import Random


def uneven_piles(rng: Random) -> Iterator[dict[str, object]]:
    """Weights that are close together nearly always come down to 0 or 1."""
    for _ in range(200):
        yield {"stones": rng.choices(range(1, 1001), k=rng.randint(3, 10))}
