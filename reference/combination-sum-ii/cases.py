from collections.abc import Iterator
from random import Random


def many_copies(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    yield "a hundred ones", {"candidates": [1] * 100, "target": 30}
    yield "evens and an odd target", {"candidates": rng.choices((2, 4), k=100), "target": 29}
    useful = [value for value in range(1, 31) for _ in range(30 // value)]
    yield "thousands of ways", {"candidates": rng.sample(useful, 100), "target": 30}
