"""Takes the number of rows for the number of columns too."""

from collections import deque

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def number_of_islands(grid):
    rows = columns = len(grid)
    islands = 0
    for row in range(rows):
        for column in range(columns):
            if grid[row][column] != "1":
                continue
            islands += 1
            grid[row][column] = "0"
            queue = deque([(row, column)])
            while queue:
                y, x = queue.popleft()
                for down, right in STEPS:
                    r, c = y + down, x + right
                    if 0 <= r < rows and 0 <= c < columns and grid[r][c] == "1":
                        grid[r][c] = "0"
                        queue.append((r, c))
    return islands
