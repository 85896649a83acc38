def get_neighbors(grid, row, col):
    result = []
    if row != 0:
        result.append((row - 1, col))
    if row != len(grid) - 1:
        result.append((row + 1, col))
    if col != 0:
        result.append((row, col - 1))
    if col != len(grid[0]) - 1:
        result.append((row, col + 1))
    return result


def spreading_rot(grid: list[list[int]]) -> int:
    current = []
    for row in range(len(grid)):
        for col in range(len(grid[0])):
            if grid[row][col] == 2:
                current.append((row, col))

    total_time = 0
    while current:
        upcoming = []
        for row, col in current:
            for n_row, n_col in get_neighbors(grid, row, col):
                if grid[n_row][n_col] == 1:
                    grid[n_row][n_col] = 2
                    upcoming.append((n_row, n_col))
        # only count the minute if something happened
        if upcoming:
            total_time += 1
        current = upcoming

    for line in grid:
        if 1 in line:
            return -1
    return total_time
