"""Runs a whole search from each rotten orange in turn."""

from collections import deque

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def spreading_rot(grid):
    rows, columns = len(grid), len(grid[0])
    sources = [(r, c) for r in range(rows) for c in range(columns) if grid[r][c] == 2]
    latest = 0
    for source in sources:
        queue = deque([(*source, 0)])
        while queue:
            row, column, minute = queue.popleft()
            latest = max(latest, minute)
            for down, right in STEPS:
                r, c = row + down, column + right
                if 0 <= r < rows and 0 <= c < columns and grid[r][c] == 1:
                    grid[r][c] = 2
                    queue.append((r, c, minute + 1))
    return -1 if any(1 in row for row in grid) else latest
