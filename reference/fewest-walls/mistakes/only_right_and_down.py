"""Fills a table from the top left, so a route can only go right and down."""


def fewest_walls(grid):
    best = [0] + [float("inf")] * (len(grid[0]) - 1)
    for row in grid:
        for column, wall in enumerate(row):
            from_the_left = best[column - 1] if column else float("inf")
            best[column] = wall + min(best[column], from_the_left)
    return best[-1]
