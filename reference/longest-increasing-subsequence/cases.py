from collections.abc import Iterator
from random import Random

VALUES = range(-10_000, 10_001)


def tiny(rng: Random) -> Iterator[dict[str, object]]:
    for _ in range(500):
        spread = rng.randint(2, 9)
        yield {"nums": rng.choices(range(-spread, spread), k=rng.randint(3, 11))}


def large(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    yield "a slow climb with ties", {"nums": [at // 4 + rng.randint(-5, 5) for at in range(300)]}
    lines = [-rng.randint(1, 99) - at if at % 3 else at for at in range(300)]
    yield "a climb among falling numbers", {"nums": lines}
    yield "the longest list, at random", {"nums": rng.choices(VALUES, k=2500)}
    yield "the longest list, rising", {"nums": sorted(rng.sample(VALUES, 2500))}
