"""Scans the grid once a minute, and rots oranges ahead of the scan."""

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def spreading_rot(grid):
    rows, columns = len(grid), len(grid[0])
    minutes = 0
    while any(1 in row for row in grid):
        spread = False
        for row in range(rows):
            for column in range(columns):
                if grid[row][column] != 2:
                    continue
                for down, right in STEPS:
                    r, c = row + down, column + right
                    if 0 <= r < rows and 0 <= c < columns and grid[r][c] == 1:
                        grid[r][c] = 2
                        spread = True
        if not spread:
            return -1
        minutes += 1
    return minutes
