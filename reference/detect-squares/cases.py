from collections.abc import Iterator
from random import Random


def snap_to_a_grid(rng: Random, calls: list[tuple[str, list[int]]]) -> dict[str, object]:
    """Scattered points seldom make a square."""
    if rng.random() < 0.2:
        return {}
    lines = rng.randint(2, 3 + len(calls) // 100)
    step, left, low = rng.choice((1, 1, 7)), rng.randrange(4), rng.randrange(4)
    return {
        "calls": [
            [name, [left + step * (x % lines), low + step * (y % lines)]] for name, (x, y) in calls
        ]
    }


def look_alikes(rng: Random) -> Iterator[dict[str, object]]:
    """Points that share a key when their numbers are joined, or when an index wraps round."""
    for places in (0, 1, 2, 998, 999, 1000), (0, 1, 2, 10, 11, 12, 20, 21):
        adds = [["add", [x, y]] for x in places for y in places for _ in range(rng.randint(1, 3))]
        yield {"calls": adds + [["count", [x, y]] for x in places for y in places]}


def fill_then_count(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    for name, lines, adds in ("many copies", 2, 2990), ("a crowded grid", 21, 2000):
        places = range(0, 1001, 1000 // (lines - 1))
        calls = [["add" if at < adds else "count", rng.choices(places, k=2)] for at in range(3000)]
        yield name, {"calls": calls}
