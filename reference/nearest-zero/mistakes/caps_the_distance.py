"""Starts each distance at the grid's longer side, as if none could be greater."""

from collections import deque

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def nearest_zero(grid):
    rows, columns = len(grid), len(grid[0])
    distance = [[max(rows, columns) * value for value in row] for row in grid]
    queue = deque((r, c, 0) for r in range(rows) for c in range(columns) if grid[r][c] == 0)
    while queue:
        row, column, steps = queue.popleft()
        for down, right in STEPS:
            r, c = row + down, column + right
            if 0 <= r < rows and 0 <= c < columns and steps + 1 < distance[r][c]:
                distance[r][c] = steps + 1
                queue.append((r, c, steps + 1))
    return distance
