from collections.abc import Iterator
from math import isqrt
from random import Random

from reference.grids import grid_of, spiral

TOP = 100_000


def keep_it_small(rng: Random, heights: list[list[int]]) -> dict[str, object]:
    """Only `basins_and_spirals` makes large grids, since a slow solution lingers on each."""
    if len(heights) * len(heights[0]) <= 256:
        return {}
    return {"heights": [row[:16] for row in heights[:16]]}


def basin(rng: Random, size: int) -> dict[str, object]:
    """Level ground inside a wall, so that no search from within ends early."""
    side, floor = isqrt(size), rng.randrange(TOP)
    wall = [TOP] * (side + 2)
    return {"heights": [wall, *([TOP, *[floor] * side, TOP] for _ in range(side)), list(wall)]}


def basins_and_spirals(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    yield "a walled plain", basin(rng, 198 * 198)
    ridge = grid_of(200, 200, lambda cell: 200 - abs(sum(cell) - 199) + rng.randrange(3))
    yield "a rough ridge", {"heights": ridge}
    terraces = grid_of(60, 45, lambda cell: rng.choice((0, 1, 1, 1, 2)))
    yield "ragged terraces", {"heights": terraces}
    path = spiral(200, 200)
    dam = rng.randrange(len(path) // 2, len(path) - 100)
    stream = {cell: step % dam for step, cell in enumerate(path)}
    yield "a winding stream", {"heights": grid_of(200, 200, lambda cell: stream.get(cell, TOP))}
