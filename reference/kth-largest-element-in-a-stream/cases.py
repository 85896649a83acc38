from collections.abc import Iterator
from random import Random

VALUES = range(-10_000, 10_001)


def stream(rng: Random, size: int) -> dict[str, object]:
    calls = [["add", val] for val in rng.choices(VALUES, k=size)]
    return {"k": size * 3 // 4, "nums": rng.choices(VALUES, k=size), "calls": calls}


def longest_stream(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    yield "the most numbers and calls", stream(rng, 10_000)
    yield "the largest k", {**stream(rng, 10_000), "k": 10_001}
