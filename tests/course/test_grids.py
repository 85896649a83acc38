"""The grid helpers that problems share."""

from itertools import pairwise, product
from random import Random

import pytest

from reference import grids

OBLONG = [[1, 2, 3], [4, 5, 6]]


def test_cells_beside_a_corner_do_not_wrap():
    assert grids.beside(OBLONG, (0, 0)) == [(0, 1), (1, 0)]
    assert grids.beside(OBLONG, (1, 2)) == [(1, 1), (0, 2)]
    assert grids.beside(OBLONG, (0, 0), steps=[(1, 1), (1, -1)]) == [(1, 1)]


def test_cells_come_in_reading_order():
    assert grids.cells_with(grids.grid_of(2, 3, sum), 1) == [(0, 1), (1, 0)]


def test_a_random_grid_follows_its_shape_and_weights():
    assert grids.random_grid(Random(0), 2, 3, {"a": 0, "b": 1}) == [["b"] * 3] * 2


def test_every_grid_comes_once():
    made = list(grids.every_grid("01", cells=4))
    assert len(made) == len(set(map(repr, made))) == 3 * 2**4
    assert set(map(grids.shape, made)) == {(1, 4), (2, 2), (4, 1)}


@pytest.mark.parametrize("rows", range(1, 9))
def test_a_spiral_touches_itself_only_along_its_length(rows):
    for columns in range(2, 9):
        path, grid = grids.spiral(rows, columns), grids.grid_of(rows, columns, sum)
        touching = {
            (one, other) for one, other in product(path, path) if other in grids.beside(grid, one)
        }
        assert touching == {*pairwise(path), *pairwise(reversed(path))}
        assert len(path) >= rows * columns / 2


def test_there_are_eight_orientations():
    assert len(set(map(repr, grids.orientations(OBLONG)))) == 8


def test_each_corner_can_be_cut_off():
    assert list(grids.without_a_corner(OBLONG)) == [[[5, 6]], [[4, 5]], [[2, 3]], [[1, 2]]]


def test_drawn_columns_line_up():
    assert grids.drawn([[1, 10], [".", 2]]) == " 1 10\n .  2"
