from collections.abc import Iterator
from random import Random
from typing import Any

VALUES = range(-100_000, 100_001)


def starts_with_a_number(calls: list[list[Any]]) -> bool:
    return bool(calls[0][0] == "addNum")


def add_a_number_first(rng: Random, calls: list[list[Any]]) -> dict[str, object] | None:
    first = next((at for at, call in enumerate(calls) if call[0] == "addNum"), None)
    return None if first is None else {"calls": calls[first:] + calls[:first]}


def asking_after_each(numbers: list[int]) -> list[list[Any]]:
    return [call for num in numbers for call in (["addNum", num], ["findMedian"])]


def busy_streams(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    start = [["addNum", num] for num in rng.choices(VALUES, k=12_000)]
    rest = asking_after_each(rng.choices(VALUES, k=19_000))
    yield "many numbers, and then a median after each", {"calls": start + rest}
    swings = [rng.choice(VALUES[:5000]) * (-1) ** at for at in range(2000)]
    yield "very low and very high in turn", {"calls": asking_after_each(swings)}
