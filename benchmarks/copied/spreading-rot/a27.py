INF = 9999

def spreading_rot(grid: list[list[int]]) -> int:
    n = len(grid)
    m = len(grid[0])
    t = [[INF] * m for i in range(n)]
    for i in range(n):
        for j in range(m):
            if grid[i][j] == 2:
                t[i][j] = 0

    # relax until nothing changes (like bellman ford)
    changed = True
    while changed:
        changed = False
        for i in range(n):
            for j in range(m):
                if grid[i][j] == 1:
                    low = INF
                    if i > 0: low = min(low, t[i-1][j])
                    if j > 0: low = min(low, t[i][j-1])
                    if i < n-1: low = min(low, t[i+1][j])
                    if j < m-1: low = min(low, t[i][j+1])
                    if low + 1 < t[i][j]:
                        t[i][j] = low + 1
                        changed = True

    worst = 0
    for i in range(n):
        for j in range(m):
            if grid[i][j] == 1 and t[i][j] > worst:
                worst = t[i][j]
    return -1 if worst == INF else worst
