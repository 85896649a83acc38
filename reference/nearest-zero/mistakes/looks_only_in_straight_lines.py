"""Walks from each cell in four straight lines, and never turns."""

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def nearest_zero(grid):
    rows, columns = len(grid), len(grid[0])

    def nearest(row, column):
        for steps in range(max(rows, columns)):
            for down, right in STEPS:
                r, c = row + down * steps, column + right * steps
                if 0 <= r < rows and 0 <= c < columns and grid[r][c] == 0:
                    return steps
        return rows + columns

    return [[nearest(row, column) for column in range(columns)] for row in range(rows)]
