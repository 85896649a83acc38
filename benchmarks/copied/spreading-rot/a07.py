def count_fresh(grid):
    count = 0
    for row in grid:
        for cell in row:
            if cell == 1:
                count += 1
    return count


def touches_rot(grid, i, j):
    if i - 1 >= 0 and grid[i - 1][j] == 2:
        return True
    if i + 1 < len(grid) and grid[i + 1][j] == 2:
        return True
    if j - 1 >= 0 and grid[i][j - 1] == 2:
        return True
    if j + 1 < len(grid[0]) and grid[i][j + 1] == 2:
        return True
    return False


def spreading_rot(grid: list[list[int]]) -> int:
    minutes = 0
    while count_fresh(grid) > 0:
        # can't change them right away or it spreads too fast
        to_rot = []
        for i in range(len(grid)):
            for j in range(len(grid[0])):
                if grid[i][j] == 1 and touches_rot(grid, i, j):
                    to_rot.append((i, j))
        if len(to_rot) == 0:
            return -1
        for i, j in to_rot:
            grid[i][j] = 2
        minutes += 1
    return minutes
