"""Makes the pass from the top left, but not the one back."""


def nearest_zero(grid):
    far = len(grid) + len(grid[0])
    for r, row in enumerate(grid):
        for c, value in enumerate(row):
            if value:
                row[c] = 1 + min(grid[r - 1][c] if r else far, row[c - 1] if c else far)
    return grid
