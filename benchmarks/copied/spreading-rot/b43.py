INF = float("inf")


def spreading_rot(grid):
    n = len(grid)
    m = len(grid[0])
    best = [[INF] * m for i in range(n)]

    def spread(i, j, t):
        if i < 0 or i >= n or j < 0 or j >= m:
            return
        if grid[i][j] == 0 or best[i][j] <= t:
            return
        best[i][j] = t
        spread(i + 1, j, t + 1)
        spread(i - 1, j, t + 1)
        spread(i, j + 1, t + 1)
        spread(i, j - 1, t + 1)

    for i in range(n):
        for j in range(m):
            if grid[i][j] == 2:
                spread(i, j, 0)

    # slowest orange decides the answer
    out = 0
    for i in range(n):
        for j in range(m):
            if grid[i][j] == 1 and best[i][j] > out:
                out = best[i][j]
    if out == INF:
        return -1
    return out
