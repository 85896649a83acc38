"""Runs a separate breadth-first search from every cell."""

from collections import deque

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def nearest_zero(grid):
    rows, columns = len(grid), len(grid[0])

    def search_from(start):
        seen = {start}
        queue = deque([(*start, 0)])
        while queue:
            row, column, steps = queue.popleft()
            if grid[row][column] == 0:
                return steps
            for down, right in STEPS:
                r, c = row + down, column + right
                if 0 <= r < rows and 0 <= c < columns and (r, c) not in seen:
                    seen.add((r, c))
                    queue.append((r, c, steps + 1))

    return [[search_from((row, column)) for column in range(columns)] for row in range(rows)]
