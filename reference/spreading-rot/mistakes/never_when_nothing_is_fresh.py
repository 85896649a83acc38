"""Takes one off the count of rings, even when there were none."""

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def spreading_rot(grid):
    rows, columns = len(grid), len(grid[0])
    ring = [(r, c) for r in range(rows) for c in range(columns) if grid[r][c] == 2]
    fresh = sum(row.count(1) for row in grid)
    minutes = 0
    while ring:
        spoiled = []
        for row, column in ring:
            for down, right in STEPS:
                r, c = row + down, column + right
                if 0 <= r < rows and 0 <= c < columns and grid[r][c] == 1:
                    grid[r][c] = 2
                    spoiled.append((r, c))
        fresh -= len(spoiled)
        ring = spoiled
        minutes += 1
    return -1 if fresh else minutes - 1
