from collections import deque

DIRECTIONS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def spreading_rot(grid: list[list[int]]) -> int:
    """
    Simulate the spread of rot.

    Parameters
    ----------
    grid : list of list of int
        0 is empty, 1 is fresh, 2 is rotten.

    Returns
    -------
    int
        Minutes needed, -1 if impossible.
    """
    shape = (len(grid), len(grid[0]))
    fresh_count = sum(value == 1 for row in grid for value in row)
    rotten_queue = deque()
    for row_idx in range(shape[0]):
        for col_idx in range(shape[1]):
            if grid[row_idx][col_idx] == 2:
                rotten_queue.append(((row_idx, col_idx), 0))

    elapsed = 0
    while len(rotten_queue) > 0:
        (row_idx, col_idx), elapsed = rotten_queue.popleft()
        for row_step, col_step in DIRECTIONS.values():
            new_row = row_idx + row_step
            new_col = col_idx + col_step
            inside = 0 <= new_row < shape[0] and 0 <= new_col < shape[1]
            if inside and grid[new_row][new_col] == 1:
                grid[new_row][new_col] = 2
                fresh_count -= 1
                rotten_queue.append(((new_row, new_col), elapsed + 1))

    if fresh_count > 0:
        return -1
    else:
        return elapsed
