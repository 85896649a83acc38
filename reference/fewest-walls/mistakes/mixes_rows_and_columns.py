"""Takes the grid to be square."""

from collections import deque


def fewest_walls(grid):
    rows, columns = len(grid), len(grid)
    goal = (rows - 1, columns - 1)
    walls_to = {(0, 0): 0}
    queue = deque(walls_to)
    while goal not in walls_to:
        row, column = queue.popleft()
        for r, c in [(row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column)]:
            if 0 <= r < rows and 0 <= c < columns and (r, c) not in walls_to:
                walls_to[r, c] = walls_to[row, column] + grid[r][c]
                if grid[r][c]:
                    queue.append((r, c))
                else:
                    queue.appendleft((r, c))
    return walls_to[goal]
