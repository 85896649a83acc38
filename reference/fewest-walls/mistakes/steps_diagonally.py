"""Steps to all eight cells around."""

from collections import deque
from itertools import product


def fewest_walls(grid):
    rows, columns = len(grid), len(grid[0])
    goal = (rows - 1, columns - 1)
    walls_to = {(0, 0): 0}
    queue = deque(walls_to)
    while goal not in walls_to:
        row, column = queue.popleft()
        for r, c in product(range(row - 1, row + 2), range(column - 1, column + 2)):
            if 0 <= r < rows and 0 <= c < columns and (r, c) not in walls_to:
                walls_to[r, c] = walls_to[row, column] + grid[r][c]
                if grid[r][c]:
                    queue.append((r, c))
                else:
                    queue.appendleft((r, c))
    return walls_to[goal]
