"""Returns the minute at which the rot stops, whatever is left."""

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def spreading_rot(grid):
    rows, columns = len(grid), len(grid[0])
    ring = [(r, c) for r in range(rows) for c in range(columns) if grid[r][c] == 2]
    minutes = 0
    while ring:
        spoiled = []
        for row, column in ring:
            for down, right in STEPS:
                r, c = row + down, column + right
                if 0 <= r < rows and 0 <= c < columns and grid[r][c] == 1:
                    grid[r][c] = 2
                    spoiled.append((r, c))
        ring = spoiled
        minutes += bool(spoiled)
    return minutes
