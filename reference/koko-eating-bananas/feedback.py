from bisect import bisect_left
from random import Random


def two_piles(rng: Random, size: int) -> dict[str, object]:
    return {"piles": [size - 1, 1], "h": 4}


def witness(piles: list[int], h: int) -> str:
    def hours_at(speed: int) -> int:
        return sum(-(-pile // speed) for pile in piles)

    best = bisect_left(range(max(piles) + 1), True, lo=1, key=lambda speed: hours_at(speed) <= h)
    speeds = range(max(best - 1, 1), best + 1)
    return " ".join(f"Speed {speed} takes {hours_at(speed)} h." for speed in speeds)
