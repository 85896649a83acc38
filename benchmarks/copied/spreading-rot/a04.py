MAXN = 105

def spreading_rot(grid: list[list[int]]) -> int:
    n = len(grid); m = len(grid[0])
    qx = [0] * MAXN
    qy = [0] * MAXN
    d = [[-1] * m for i in range(n)]
    head = 0; tail = 0
    for i in range(n):
        for j in range(m):
            if (grid[i][j] == 2):
                qx[tail] = i; qy[tail] = j
                tail += 1
                d[i][j] = 0
    off = [0, 1, 0, -1, 0]
    while (head < tail):
        x = qx[head]; y = qy[head]
        head += 1
        for k in range(4):
            a = x + off[k]; b = y + off[k + 1]
            if (a < 0 or b < 0 or a >= n or b >= m): continue
            if (grid[a][b] == 0 or d[a][b] != -1): continue
            d[a][b] = d[x][y] + 1
            qx[tail] = a; qy[tail] = b
            tail += 1
    ans = 0
    for i in range(n):
        for j in range(m):
            if (grid[i][j] == 1):
                if (d[i][j] == -1): return -1
                if (d[i][j] > ans): ans = d[i][j]
    return ans
