"""Case generators for Number of Islands."""

from collections.abc import Iterator
from random import Random

from reference.grids import Grid, every_grid, grid_of, orientations, random_grid, spiral
from reference.sweeps import distinct

Arguments = dict[str, object]

WATER, LAND = "0", "1"
MAX_SIDE = 300
DRAWN_CASES = 600
# Near this share of land, islands are at their most tangled, and come in every size.
TANGLED = 0.59
# Arms that a scan meets apart, and that join only later or in more than one place.
AWKWARD_SHAPES = [
    ["101", "111"],
    ["111", "101", "111"],
    ["10101", "10101", "11111"],
    ["1011", "1001", "1111"],
    ["11101", "10101", "10001", "11111"],
]


def arguments(grid: Grid[str]) -> Arguments:
    return {"grid": grid}


def scattered(rng: Random, rows: int, columns: int, land: float) -> Grid[str]:
    return random_grid(rng, rows, columns, {LAND: land, WATER: 1 - land})


def tiny_cases(rng: Random) -> Iterator[Arguments]:
    for cells in range(1, 5):
        yield from map(arguments, every_grid((WATER, LAND), cells))
    for rows in AWKWARD_SHAPES:
        yield from map(arguments, orientations([list(row) for row in rows]))
    for _ in range(DRAWN_CASES):
        height = rng.randint(2, 7)
        width = height if rng.random() < 0.25 else rng.randint(2, 7)
        yield arguments(scattered(rng, height, width, land=rng.uniform(0.25, 0.8)))
    yield from map(arguments, every_grid((WATER, LAND), 6))


def sweep(rng: Random) -> Iterator[Arguments]:
    return distinct(tiny_cases(rng))


def large(rng: Random) -> Iterator[tuple[str, Arguments]]:
    # A fault that needs two-digit indices shows here first, where it is quick to shrink.
    yield "thirty rows and columns", arguments(scattered(rng, 30, 30, 0.4))

    side = MAX_SIDE
    yield "nothing but land", arguments(grid_of(side, side, lambda _: LAND))
    yield "nothing but water", arguments(grid_of(side, side, lambda _: WATER))

    chessboard = grid_of(side, side, lambda cell: WATER if sum(cell) % 2 else LAND)
    for _ in range(rng.randint(1, 400)):
        chessboard[rng.randrange(side)][rng.randrange(side)] = WATER
    yield "a chessboard of nearly 45,000 islands", arguments(chessboard)

    coil = set(spiral(side, side))
    coiled = grid_of(side, side, lambda cell: LAND if cell in coil else WATER)
    yield "one island in a spiral", arguments(coiled)

    teeth = grid_of(99, side, lambda cell: WATER if cell[1] % 2 else LAND)
    yield "a comb whose teeth join in the last row", arguments([*teeth, [LAND] * side])

    yield "tangled islands", arguments(scattered(rng, side, side, TANGLED))
    yield "a tall grid", arguments(scattered(rng, side, rng.randint(30, 60), 0.5))
    yield "a wide grid", arguments(scattered(rng, rng.randint(30, 60), side, 0.4))
    yield "one row", arguments(scattered(rng, 1, side, TANGLED))
    yield "one column", arguments(scattered(rng, side, 1, TANGLED))
