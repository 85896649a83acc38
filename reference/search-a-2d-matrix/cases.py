from collections.abc import Iterator
from itertools import pairwise
from random import Random


def rows_rise(matrix: list[list[int]], target: int) -> bool:
    return all(above[-1] < below[0] for above, below in pairwise(matrix))


def in_rows(values: list[int], width: int) -> list[list[int]]:
    return [values[at : at + width] for at in range(0, len(values), width)]


def put_in_order(rng: Random, matrix: list[list[int]], target: int) -> dict[str, object]:
    if rows_rise(matrix, target):
        return {}
    values, width = sorted(value for row in matrix for value in row), len(matrix[0])
    if not rows_rise(in_rows(values, width), target):
        reach = min(len(values), 10_000)
        values = sorted(rng.sample(range(-reach, reach + 1), len(values)))
        target = rng.randint(-reach, reach)
    return {"matrix": in_rows(values, width), "target": target}


def every_place(rng: Random) -> Iterator[dict[str, object]]:
    for height, width in ((1, 6), (6, 1), (2, 5), (5, 2), (3, 4), (4, 4), (7, 3)):
        values = sorted(rng.sample(range(-40, 40, 2), height * width))
        for target in (values[0] - 1, *values, *(value + 1 for value in values)):
            yield {"matrix": in_rows(values, width), "target": target}
