from collections.abc import Iterator
from random import Random
from typing import Any

KEYS = range(10_001)


def shorten(rng: Random, capacity: int, calls: list[list[Any]]) -> dict[str, object]:
    """Drawn calls seldom work a full cache, so the longest sequence is left to `full_cache`."""
    return {"calls": calls[:10_000]} if len(calls) > 10_000 else {}


def mixed_calls(rng: Random, keys: list[int], values: range, count: int) -> list[list[Any]]:
    return [
        ["put", key, rng.choice(values)] if rng.random() < 0.5 else ["get", key]
        for key in rng.choices(keys, k=count)
    ]


def few_keys(rng: Random) -> Iterator[dict[str, object]]:
    """With few values, a `put` often stores 0, or the value that is there already."""
    for _ in range(200):
        capacity = rng.randint(1, 5)
        keys = list(range(capacity + rng.randint(1, 2)))
        values = range(rng.choice([2, 100]))
        yield {"capacity": capacity, "calls": mixed_calls(rng, keys, values, rng.randint(10, 40))}


def full_cache(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    """One case defeats a scan for the key that is used, and one a scan for the key to drop."""
    keys = rng.sample(KEYS, 3300)
    calls: list[list[Any]] = [["put", key, key] for key in keys[:3000]]
    calls += [["get", key] for key in rng.choices(keys[:3000], k=147_000)]
    calls += mixed_calls(rng, keys, range(100_001), 50_000)
    yield "the most calls on the largest cache", {"capacity": 3000, "calls": calls}
    calls = [["put", key, at] for at, key in enumerate(rng.sample(KEYS, 10_000) * 8)]
    calls += [["get", key] for key in rng.sample(KEYS, 1000)]
    yield "each put drops a key", {"capacity": 3000, "calls": calls}
