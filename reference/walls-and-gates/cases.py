from collections.abc import Iterator
from math import isqrt
from random import Random

from reference.graphs import cropped
from reference.grids import grid_of, random_grid, spiral

WALL, GATE, EMPTY = -1, 0, 2147483647


def keep_it_small(rng: Random, rooms: list[list[int]]) -> dict[str, object]:
    return {"rooms": cropped(rooms)}


def one_gate(rng: Random, size: int) -> dict[str, object]:
    side = isqrt(size)
    gate = side - 1, rng.randrange(side // 8 + 1)
    return {"rooms": grid_of(side, side, lambda cell: GATE if cell == gate else EMPTY)}


def row_of_gates(rng: Random, size: int) -> dict[str, object]:
    """Each gate in turn is the nearest so far for much of the floor, so pruning saves little."""
    side = isqrt(size)
    gates = {(side - 1, column) for column in rng.sample(range(side), side - side // 8)}
    return {"rooms": grid_of(side, side, lambda cell: GATE if cell in gates else EMPTY)}


def floors(rng: Random) -> Iterator[tuple[str, dict[str, object]]]:
    yield "one far gate", one_gate(rng, 250 * 250)
    yield "a row of gates", row_of_gates(rng, 250 * 250)
    yield "many gates", {"rooms": random_grid(rng, 250, 250, {WALL: 30, GATE: 1, EMPTY: 69})}
    path = spiral(250, 250)
    corridor = dict.fromkeys(path, EMPTY) | {rng.choice(path[:250]): GATE}
    yield "a spiral", {"rooms": grid_of(250, 250, lambda cell: corridor.get(cell, WALL))}
