"""Rules and case generators for Fewest Walls."""

from collections.abc import Iterator
from random import Random

from reference.grids import (
    Cell,
    Grid,
    beside,
    every_grid,
    grid_of,
    orientations,
    random_grid,
    transposed,
)
from reference.sweeps import distinct

Arguments = dict[str, object]

OPEN, WALL = 0, 1
MAX_CELLS = 100_000
SWEEP_SIZE = 600
EXHAUSTIVE_CELLS = 6
# Searches from both ends first meet on a dearer route here. They were found by search.
FALSE_MEETINGS = [["0110", "1101", "0010"], ["011", "010", "111", "000"]]


def has_an_allowed_size(grid: Grid[int]) -> bool:
    return 2 <= len(grid) * len(grid[0]) <= MAX_CELLS


def corners_are_open(grid: Grid[int]) -> bool:
    return grid[0][0] == grid[-1][-1] == OPEN


def arguments(grid: Grid[int]) -> Arguments:
    """With the corners opened."""
    opened = [list(row) for row in grid]
    opened[0][0] = opened[-1][-1] = OPEN
    return {"grid": opened}


def scattered(rng: Random, rows: int, columns: int, density: float) -> Grid[int]:
    return random_grid(rng, rows, columns, {OPEN: 1 - density, WALL: density})


def switchbacks(bends: int, columns: int, thickness: int = 1) -> Grid[int]:
    """Open rows, joined at alternate ends through walls of this thickness."""
    grid = [[OPEN] * columns]
    for bend in range(bends):
        wall = [WALL] * (columns - 1)
        grid += [[OPEN, *wall] if bend % 2 else [*wall, OPEN] for _ in range(thickness)]
        grid.append([OPEN] * columns)
    return grid


def maze(rng: Random, rows: int, columns: int) -> Grid[int]:
    """Corridors that never touch. Scattered walls seldom send a route up or left, and these do."""
    grid = grid_of(rows, columns, lambda cell: WALL)
    grid[0][0] = OPEN

    def is_untouched(cell: Cell) -> bool:
        openings = sum(grid[r][c] == OPEN for r, c in beside(grid, cell))
        return grid[cell[0]][cell[1]] == WALL and openings == 1

    trail = [(0, 0)]
    while trail:
        if choices := list(filter(is_untouched, beside(grid, trail[-1]))):
            row, column = rng.choice(choices)
            grid[row][column] = OPEN
            trail.append((row, column))
        else:
            trail.pop()
    return grid


def with_rubble(rng: Random, grid: Grid[int], density: float) -> Grid[int]:
    return [[WALL if rng.random() < density else value for value in row] for row in grid]


def tiny_grid(rng: Random) -> Grid[int]:
    kind = rng.random()
    if kind < 0.5:
        return scattered(rng, rng.randint(2, 6), rng.randint(2, 6), rng.uniform(0.2, 0.8))
    if kind < 0.8:
        grid = maze(rng, rng.randint(3, 7), rng.randint(3, 7))
    else:
        grid = switchbacks(2, rng.randint(3, 6), thickness=rng.randint(1, 2))
    grid = with_rubble(rng, grid, rng.choice([0.0, 0.05, 0.15]))
    return transposed(grid) if rng.random() < 0.5 else grid


def tiny_cases(rng: Random) -> Iterator[Arguments]:
    smallest = (
        grid for cells in range(2, EXHAUSTIVE_CELLS + 1) for grid in every_grid([OPEN, WALL], cells)
    )
    fixed = list(filter(corners_are_open, smallest))
    # The widest shows a search that gives the distance left even a small weight.
    for bends, width in (2, 3), (2, 4), (2, 5), (4, 3), (2, 16):
        fixed += [switchbacks(bends, width), transposed(switchbacks(bends, width))]
    for rows in FALSE_MEETINGS:
        grid = [[int(digit) for digit in row] for row in rows]
        fixed += filter(corners_are_open, orientations(grid))
    yield from map(arguments, fixed)
    for _ in range(SWEEP_SIZE - len(fixed)):
        yield arguments(tiny_grid(rng))


def sweep(rng: Random) -> Iterator[Arguments]:
    return distinct(tiny_cases(rng))


def large(rng: Random) -> Iterator[tuple[str, Arguments]]:
    yield "longest row, nearly all walls", arguments(scattered(rng, 1, MAX_CELLS, 0.999))
    yield "longest column", arguments(scattered(rng, MAX_CELLS, 1, 0.5))
    yield "largest grid, with no walls", arguments(scattered(rng, 400, 250, 0.0))
    yield "largest grid, mostly walls", arguments(scattered(rng, 250, 400, 0.85))
    yield "scattered walls", arguments(scattered(rng, 100, 100, 0.5))

    # Winding grids stay small: a plain queue that revisits cells is slow on them, but is right.
    yield "twenty switchbacks across", arguments(switchbacks(20, 40, thickness=2))
    yield "twenty switchbacks down", arguments(transposed(switchbacks(20, 40, thickness=2)))
    yield "maze with rubble", arguments(with_rubble(rng, maze(rng, 60, 60), 0.02))
