from random import Random

from reference.arrays import NamedCases


def low_at_the_ends(rng: Random) -> NamedCases:
    """Many boards set a new record from their end, so skipping the others saves too little."""
    rising, falling = (sorted(rng.choices(range(10_001), k=50_000)) for _ in range(2))
    yield "a hill", {"height": rising + falling[::-1]}
    height = rng.choices(range(3), k=100_000)
    at = rng.randrange(40_000, 60_000)
    height[at] = height[at + 30] = 10_000
    yield "two towers on a plain", {"height": height}
