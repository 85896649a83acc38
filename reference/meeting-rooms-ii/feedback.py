from random import Random

from reference.intervals import nested


def all_at_once(rng: Random, size: int) -> dict[str, object]:
    return {"intervals": nested(rng, size, range(4 * size))}


def witness(intervals: list[list[int]]) -> str:
    crowds = ((time, [[a, b] for a, b in intervals if a <= time < b]) for time, _ in intervals)
    time, crowd = max(crowds, key=lambda each: len(each[1]))
    return f"Under way just after {time}: {crowd}"
