from collections.abc import Iterator
from random import Random


def short_roads(rng: Random) -> Iterator[dict[str, object]]:
    for _ in range(150):
        target, cars = rng.randint(8, 16), rng.randint(3, 7)
        position, speed = rng.sample(range(target), cars), rng.choices(range(1, 6), k=cars)
        yield {"target": target, "position": position, "speed": speed}


def long_roads(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    position = rng.sample(range(10**6), 100_000)
    for name, speed in (
        ("speeds are close, and many fleets form", [rng.randint(99_990, 10**5) for _ in position]),
        ("all meet on the line", [10**6 - start for start in position]),
    ):
        yield name, {"target": 10**6, "position": position, "speed": speed}
