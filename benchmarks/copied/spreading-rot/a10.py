INT_MAX = 2147483647


def dfs(grid, best, i, j, t):
    if i < 0 or j < 0 or i >= len(grid) or j >= len(grid[0]):
        return
    if grid[i][j] == 0:
        return
    if best[i][j] <= t:  # already got here faster
        return
    best[i][j] = t
    dfs(grid, best, i + 1, j, t + 1)
    dfs(grid, best, i - 1, j, t + 1)
    dfs(grid, best, i, j + 1, t + 1)
    dfs(grid, best, i, j - 1, t + 1)


def spreading_rot(grid: list[list[int]]) -> int:
    best = []
    for i in range(len(grid)):
        best.append([INT_MAX] * len(grid[0]))

    for i in range(len(grid)):
        for j in range(len(grid[0])):
            if grid[i][j] == 2:
                dfs(grid, best, i, j, 0)

    result = 0
    for i in range(len(grid)):
        for j in range(len(grid[0])):
            if grid[i][j] == 1:
                result = max(result, best[i][j])
    if result == INT_MAX:
        return -1
    return result
