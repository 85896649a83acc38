from collections.abc import Iterator
from random import Random
from typing import Any

KEYS = range(10_001)


def shorten(rng: Random, capacity: int, calls: list[list[Any]]) -> dict[str, object]:
    """Drawn calls seldom work a full cache, so the longest sequence is left to `full_cache`."""
    return {"calls": calls[:10_000]} if len(calls) > 10_000 else {}


def mixed_calls(rng: Random, keys: list[int], count: int) -> list[list[Any]]:
    return [
        ["put", key, rng.randint(0, 100_000)] if rng.random() < 0.5 else ["get", key]
        for key in rng.choices(keys, k=count)
    ]


def few_keys(rng: Random) -> Iterator[dict[str, object]]:
    for _ in range(150):
        capacity = rng.randint(1, 5)
        keys = list(range(capacity + rng.randint(1, 2)))
        yield {"capacity": capacity, "calls": mixed_calls(rng, keys, rng.randint(6, 30))}


def full_cache(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    """Most calls find their key, at a depth that is far from both ends of the order of use."""
    keys = rng.sample(KEYS, 3300)
    calls: list[list[Any]] = [["put", key, key] for key in keys[:3000]]
    calls += [["get", key] for key in rng.choices(keys[:3000], k=147_000)]
    calls += mixed_calls(rng, keys, 50_000)
    yield "the most calls on the largest cache", {"capacity": 3000, "calls": calls}
