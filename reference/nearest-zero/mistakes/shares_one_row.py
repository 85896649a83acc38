"""Builds the answer from one row, repeated."""

from collections import deque

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def nearest_zero(grid):
    rows, columns = len(grid), len(grid[0])
    distance = [[0] * columns] * rows
    queue = deque((r, c, 0) for r in range(rows) for c in range(columns) if grid[r][c] == 0)
    seen = {(r, c) for r, c, _ in queue}
    while queue:
        row, column, steps = queue.popleft()
        distance[row][column] = steps
        for down, right in STEPS:
            r, c = row + down, column + right
            if 0 <= r < rows and 0 <= c < columns and (r, c) not in seen:
                seen.add((r, c))
                queue.append((r, c, steps + 1))
    return distance
