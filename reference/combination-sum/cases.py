from collections.abc import Iterator
from random import Random


def has_few_ways(candidates: list[int], target: int) -> bool:
    ways = [1] + [0] * target
    for value in candidates:
        for total in range(value, target + 1):
            ways[total] += ways[total - value]
    return ways[target] < 150


def thin_out(rng: Random, candidates: list[int], target: int) -> dict[str, object]:
    while not has_few_ways(candidates, target):
        target -= 1
    return {"target": target}


def long_sums(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    yield "few ways, each in many orders", {"candidates": rng.sample((2, 3, 4, 7), 4), "target": 40}
    evens = rng.sample(range(2, 41, 2), 20)
    yield "even numbers and an odd target", {"candidates": evens, "target": 39}
    yield "thirty large numbers", {"candidates": rng.sample(range(9, 41), 30), "target": 40}
