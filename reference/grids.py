"""Rectangular grids, held as lists of rows: their cells, ways to make them, and their text."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from random import Random
from typing import TypeVar

Value = TypeVar("Value")
Grid = list[list[Value]]
Cell = tuple[int, int]

SIDES = ((0, 1), (1, 0), (0, -1), (-1, 0))


def shape(grid: Grid[Value]) -> tuple[int, int]:
    return len(grid), len(grid[0])


def cells_with(grid: Grid[Value], wanted: Value) -> list[Cell]:
    """In reading order."""
    return [(r, c) for r, row in enumerate(grid) for c, value in enumerate(row) if value == wanted]


def beside(grid: Grid[Value], cell: Cell, steps: Iterable[Cell] = SIDES) -> list[Cell]:
    """The cells of the grid that are one of `steps` away."""
    rows, columns = shape(grid)
    landings = ((cell[0] + down, cell[1] + right) for down, right in steps)
    return [(r, c) for r, c in landings if 0 <= r < rows and 0 <= c < columns]


def grid_of(rows: int, columns: int, value_at: Callable[[Cell], Value]) -> Grid[Value]:
    return [[value_at((row, column)) for column in range(columns)] for row in range(rows)]


def random_grid(rng: Random, rows: int, columns: int, weights: dict[Value, float]) -> Grid[Value]:
    return [rng.choices(list(weights), list(weights.values()), k=columns) for _ in range(rows)]


def every_grid(values: Sequence[Value], cells: int) -> Iterator[Grid[Value]]:
    """Every grid, of any shape, with exactly this many cells."""
    for columns in range(cells, 0, -1):
        if cells % columns == 0:
            for flat in product(values, repeat=cells):
                yield [list(flat[start : start + columns]) for start in range(0, cells, columns)]


def spiral(rows: int, columns: int) -> list[Cell]:
    """A corridor that winds inwards from the top left, and never touches itself."""
    path = [(0, column) for column in range(columns)]
    lengths, turns = [columns - 1, rows - 1], 1
    while (length := lengths[turns % 2]) > 0:
        (row, column), (down, right) = path[-1], SIDES[turns % 4]
        path += [(row + down * step, column + right * step) for step in range(1, length + 1)]
        if length == 1:
            break
        lengths[turns % 2] -= 2
        turns += 1
    return path


def transposed(grid: Grid[Value]) -> Grid[Value]:
    return [list(column) for column in zip(*grid, strict=True)]


def orientations(grid: Grid[Value]) -> Iterator[Grid[Value]]:
    """The grid turned and mirrored in all eight ways."""
    for _ in range(4):
        yield grid
        grid = transposed(grid)
        yield grid
        grid = grid[::-1]


def without_a_corner(grid: Grid[Value]) -> Iterator[Grid[Value]]:
    """Shrink steps that drop as many outer rows as columns, so that a square stays one."""
    cut = max(1, min(shape(grid)) // 3)
    for rows, columns in product((slice(cut, None), slice(-cut)), repeat=2):
        yield [row[columns] for row in grid[rows]]


def drawn(grid: Grid[Value]) -> str:
    """A line for each row, with the columns aligned."""
    width = max(len(str(value)) for row in grid for value in row)
    return "\n".join(" ".join(str(value).rjust(width) for value in row) for row in grid)
