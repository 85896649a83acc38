from collections import deque
from itertools import product


def spreading_rot(grid: list[list[int]]) -> int:
    # The grid is its own distance table: a cell that rots at minute t holds t + 2.
    rows, cols = range(len(grid)), range(len(grid[0]))
    queue = deque((i, j) for i, j in product(rows, cols) if grid[i][j] == 2)

    while queue:
        i, j = queue.popleft()
        for y, x in (i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j):
            if y in rows and x in cols and grid[y][x] == 1:
                grid[y][x] = grid[i][j] + 1
                queue.append((y, x))

    values = {v for row in grid for v in row}
    if 1 in values:
        return -1
    return max(max(values) - 2, 0)
