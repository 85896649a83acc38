"""Lower each cell's count to its best neighbour's plus its own wall, until nothing changes."""

from reference.grids import beside, grid_of, shape


def fewest_walls(grid: list[list[int]]) -> int:
    rows, columns = shape(grid)

    def lowered(cell: tuple[int, int]) -> int:
        if cell == (0, 0):
            return 0
        return grid[cell[0]][cell[1]] + min(counts[r][c] for r, c in beside(grid, cell))

    counts = grid_of(rows, columns, lambda cell: rows + columns)
    while (improved := grid_of(rows, columns, lowered)) != counts:
        counts = improved
    return counts[-1][-1]
