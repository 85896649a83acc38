"""Case generators for Spreading Rot."""

from collections.abc import Iterable, Iterator
from random import Random

from reference.grids import (
    Cell,
    Grid,
    beside,
    cells_with,
    every_grid,
    grid_of,
    orientations,
    random_grid,
    shape,
    spiral,
)
from reference.search import distances
from reference.sweeps import distinct

Arguments = dict[str, object]

EMPTY, FRESH, ROTTEN = 0, 1, 2
MAX_SIDE = 10
DRAWN_CASES = 650

# The longest corridor that a beam search could fit in the grid. It takes 63 minutes.
CORRIDOR = [
    "1110111111",
    "1001100001",
    "1011011101",
    "1110110101",
    "0001101101",
    "1111001011",
    "1000111010",
    "1101100011",
    "0101011101",
    "2101110111",
]
# Loops that mislead a search from orange to orange, guided by their distance: the way round that
# looks close is the longer. Random crates seldom have one, and these were found by search.
TRAPS = [
    ["1100", "0110", "0010", "0010", "1111", "1010", "1210"],
    ["00002", "00111", "00101", "11101", "10111", "10000", "10100", "11100"],
    ["101110", "111010", "001011", "001001", "001112"],
    ["001111110", "211000010", "001111111"],
    ["000110", "000011", "111101", "100111", "111100", "200000"],
    ["01000", "12100", "10110", "11110", "10100", "10000", "11111"],
    ["00000001", "00000001", "01110001", "21010001", "01111101", "00000111"],
    # With two sources, routes to one orange can differ by a single minute.
    ["21111", "21101"],
    ["112", "210"],
    ["121", "111", "112"],
]


def from_rows(rows: list[str]) -> Grid[int]:
    return [[int(digit) for digit in row] for row in rows]


def arguments(grid: Grid[int]) -> Arguments:
    return {"grid": grid}


def rotting_times(grid: Grid[int], sources: Iterable[Cell]) -> dict[Cell, int]:
    """The minute at which rot from `sources` reaches each orange that it ever reaches."""
    return distances(
        sources, lambda cell: [(r, c) for r, c in beside(grid, cell) if grid[r][c] == FRESH]
    )


def with_value(grid: Grid[int], value: int, cells: Iterable[Cell]) -> Grid[int]:
    changed = set(cells)
    return grid_of(*shape(grid), lambda cell: value if cell in changed else grid[cell[0]][cell[1]])


def without_survivors(grid: Grid[int]) -> Grid[int]:
    reached = rotting_times(grid, cells_with(grid, ROTTEN))
    return with_value(grid, EMPTY, set(cells_with(grid, FRESH)) - set(reached))


def crate(rng: Random, rows: int, columns: int, empty: float, rotten: int) -> Grid[int]:
    grid = random_grid(rng, rows, columns, {EMPTY: empty, FRESH: 1 - empty})
    places = [(rng.randrange(rows), rng.randrange(columns)) for _ in range(rotten)]
    return with_value(grid, ROTTEN, places)


def tiny_cases(rng: Random) -> Iterator[Arguments]:
    for cells in range(1, 4):
        yield from map(arguments, every_grid((EMPTY, FRESH, ROTTEN), cells))
    for grid in [[2, 0], [0, 1]], [[2, 1], [1, 1]], [[2, 1, 1, 2]], [[2, 1, 1, 1, 2]]:
        yield from map(arguments, orientations(grid))
    for trap in TRAPS:
        yield from map(arguments, orientations(from_rows(trap)))
    for _ in range(DRAWN_CASES):
        rows, columns = rng.randint(1, 6), rng.randint(2, 6)
        grid = crate(rng, rows, columns, rng.uniform(0, 0.4), rotten=rng.choice([1, 1, 2, 2, 3, 5]))
        # Left to chance, too many answers would be -1.
        yield arguments(without_survivors(grid) if rng.random() < 0.5 else grid)
    yield from map(arguments, every_grid((EMPTY, FRESH, ROTTEN), 4))


def sweep(rng: Random) -> Iterator[Arguments]:
    return distinct(tiny_cases(rng))


def large(rng: Random) -> Iterator[tuple[str, Arguments]]:
    side, last = MAX_SIDE, MAX_SIDE - 1
    fresh = grid_of(side, side, lambda _: FRESH)
    yield "rot in one corner of a full crate", arguments(with_value(fresh, ROTTEN, [(last, last)]))
    yield "rot in opposite corners", arguments(with_value(fresh, ROTTEN, [(0, last), (last, 0)]))
    yield "all fresh", arguments(fresh)
    yield "all rotten", arguments(grid_of(side, side, lambda _: ROTTEN))
    yield "all empty", arguments(grid_of(side, side, lambda _: EMPTY))

    walled = with_value(fresh, EMPTY, beside(fresh, (last, last)))
    yield "the last orange is out of reach", arguments(with_value(walled, ROTTEN, [(0, 0)]))

    corridor = from_rows(CORRIDOR)
    yield "a winding corridor", arguments(rng.choice(list(orientations(corridor))))
    # With only eight orientations, that one's answer could be looked up.
    way = list(rotting_times(corridor, cells_with(corridor, ROTTEN)))
    cut = with_value(corridor, EMPTY, way[: rng.randint(0, 3)] + way[-rng.randint(1, 3) :])
    cut = with_value(cut, ROTTEN, [next(cell for cell in way if cut[cell[0]][cell[1]])])
    yield "most of that corridor", arguments(rng.choice(list(orientations(cut))))

    coil = spiral(side, side)
    coiled = grid_of(side, side, lambda cell: FRESH if cell in coil else EMPTY)
    yield "a spiral, from its centre", arguments(with_value(coiled, ROTTEN, [coil[-1]]))
    yield "a spiral, from both ends", arguments(with_value(coiled, ROTTEN, [coil[0], coil[-1]]))

    yield "one row", arguments([[FRESH] * last + [ROTTEN]])
    yield "one column", arguments([[ROTTEN]] + [[FRESH]] * last)
    for rotten in 2, 4, 8:
        grid = without_survivors(crate(rng, side, side, 0.25, rotten))
        yield f"up to {rotten} rotten oranges among gaps", arguments(grid)
