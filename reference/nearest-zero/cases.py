"""Rules and case generators for Nearest Zero."""

from collections.abc import Iterable, Iterator
from itertools import product
from random import Random

from reference.grids import Cell, Grid, every_grid, grid_of, shape
from reference.sweeps import distinct

Arguments = dict[str, object]

MAX_CELLS = 10_000
SQUARE_SIDE = 100
DRAWN_CASES = 500


def has_few_enough_cells(grid: Grid[int]) -> bool:
    rows, columns = shape(grid)
    return rows * columns <= MAX_CELLS


def has_a_zero(grid: Grid[int]) -> bool:
    return any(0 in row for row in grid)


def arguments(grid: Grid[int]) -> Arguments:
    return {"grid": grid}


def zeros_at(rows: int, columns: int, cells: Iterable[Cell]) -> Arguments:
    zeros = set(cells)
    return arguments(grid_of(rows, columns, lambda cell: int(cell not in zeros)))


def scattered(rng: Random, rows: int, columns: int, zeros: int) -> Arguments:
    places = rng.sample(range(rows * columns), zeros)
    return zeros_at(rows, columns, (divmod(place, columns) for place in places))


def zeros_below(rows: int, columns: int, first_row: int) -> Arguments:
    return zeros_at(rows, columns, product(range(first_row, rows), range(columns)))


def every_case(cells: int) -> Iterator[Arguments]:
    return map(arguments, filter(has_a_zero, every_grid((0, 1), cells)))


def tiny_cases(rng: Random) -> Iterator[Arguments]:
    for cells in range(1, 5):
        yield from every_case(cells)
    for rows, columns in (2, 3), (3, 2), (3, 3), (4, 4):
        for cell in product(range(rows), range(columns)):
            yield zeros_at(rows, columns, [cell])
    for _ in range(DRAWN_CASES):
        rows, columns = rng.randint(1, 6), rng.randint(2, 6)
        # Mostly few zeros: among many, nearly every distance is 0 or 1.
        most = min(rng.choice([2, 3, 5, 18]), rows * columns)
        yield scattered(rng, rows, columns, rng.randint(1, most))
    yield from every_case(6)


def sweep(rng: Random) -> Iterator[Arguments]:
    return distinct(tiny_cases(rng))


def large(rng: Random) -> Iterator[tuple[str, Arguments]]:
    side, last = SQUARE_SIDE, MAX_CELLS - 1
    near = rng.randint(1, MAX_CELLS // 20)
    yield "one zero, in the last corner", zeros_at(side, side, [(side - 1, side - 1)])
    yield "zeros fill the lower half", zeros_below(side, side, side // 2)
    yield "one row that ends with its zero", zeros_at(1, MAX_CELLS, [(0, last)])
    yield "one row with its zero near the start", zeros_at(1, MAX_CELLS, [(0, near)])
    yield "one column with its zero near the end", zeros_at(MAX_CELLS, 1, [(last - near, 0)])
    yield "one column that starts with its zero", zeros_at(MAX_CELLS, 1, [(0, 0)])
    yield "a tall grid with zeros in its last row", zeros_below(1000, 10, 999)
    yield "a wide grid with five zeros", scattered(rng, 8, 1250, 5)
    yield "twenty scattered zeros", scattered(rng, side, side, 20)
    yield "as many zeros as ones", scattered(rng, 125, 80, MAX_CELLS // 2)
    yield "nothing but zeros", zeros_below(side, side, 0)
