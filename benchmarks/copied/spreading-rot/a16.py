def spreading_rot(grid):
    # 2 = rotten at start, 3 = rotten after 1 min, 4 = after 2 min ...
    n = len(grid)
    m = len(grid[0])
    cur = 2
    flag = 1
    while flag == 1:
        flag = 0
        for i in range(n):
            for j in range(m):
                if grid[i][j] != cur:
                    continue
                for (di, dj) in ((0, 1), (0, -1), (1, 0), (-1, 0)):
                    if 0 <= i + di < n and 0 <= j + dj < m:
                        if grid[i + di][j + dj] == 1:
                            grid[i + di][j + dj] = cur + 1
                            flag = 1
        cur += 1
    for i in range(n):
        for j in range(m):
            if grid[i][j] == 1:
                return -1
    return cur - 3
