from collections.abc import Iterator
from itertools import pairwise
from random import Random
from typing import Any

Calls = list[list[Any]]
LATEST = 10**7
VALUES = ["0", "7", "a", "b", "m4", "z", "zz"]


def times_rise(calls: Calls) -> bool:
    return all(a < b for a, b in pairwise(call[3] for call in calls if call[0] == "set"))


def mixed_calls(rng: Random, keys: list[str], count: int) -> Calls:
    calls: Calls = []
    now = rng.randint(0, 9)
    for _ in range(count):
        if rng.random() < 0.5:
            now += rng.randint(1, 3)
            calls.append(["set", rng.choice(keys), rng.choice(VALUES), now])
        else:
            calls.append(["get", rng.choice(keys), rng.randint(1, now + 4)])
    return calls


def written_then_read(rng: Random, half: int) -> Calls:
    times = sorted(rng.sample(range(1, LATEST + 1), half))
    writes: Calls = [["set", "k", f"{number:x}", time] for number, time in enumerate(times)]
    return writes + [["get", "k", time] for time in rng.choices(range(1, LATEST + 1), k=half)]


def extremes(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    first, last = ("".join(rng.choices("az09", k=100)) for _ in range(2))
    calls: Calls = [["set", first, first, 1], ["set", first, last, LATEST]]
    calls += [["get", key, time] for key in (first, last) for time in (1, LATEST - 1, LATEST)]
    yield "the longest words and the furthest times", {"calls": calls}
    calls = [["get", "a", 9], ["set", "a", "x", 4], ["get", "a", 9], ["set", "a", "y", 6]]
    yield "a later set changes an answer", {"calls": [*calls, ["get", "a", 9]]}


def short_histories(rng: Random) -> Iterator[dict[str, object]]:
    for number in range(300):
        keys = rng.sample(["a", "b", "a1"], rng.randint(1, 3))
        yield {"calls": mixed_calls(rng, keys, 4 + number // 10)}


def long_histories(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    yield "many keys", {"calls": mixed_calls(rng, [f"k{n}" for n in range(500)], 10_000)}
    yield "reads between writes", {"calls": mixed_calls(rng, ["a"], 60_000)}
    calls: Calls = [["set", "k", "old", rng.randint(1, 9)], ["set", "k", "new", LATEST]]
    calls += [["get", "k", time] for time in rng.sample(range(1, LATEST), 1000)]
    yield "two values, far apart in time", {"calls": calls}
    yield "one long history", {"calls": written_then_read(rng, 100_000)}
