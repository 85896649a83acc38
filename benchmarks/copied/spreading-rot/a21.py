from collections import deque

def spreading_rot(grid: list[list[int]]) -> int:
    R, C = len(grid), len(grid[0])
    dq = deque()
    cnt = 0
    for i in range(R):
        for j in range(C):
            if grid[i][j] == 1: cnt += 1
            elif grid[i][j] == 2: dq.append((i, j, 0))
    res = 0
    while dq:
        i, j, d = dq.popleft()
        res = d
        for di, dj in (0, 1), (1, 0), (0, -1), (-1, 0):
            ni, nj = i + di, j + dj
            if 0 <= ni < R and 0 <= nj < C and grid[ni][nj] == 1:
                grid[ni][nj] = 2
                cnt -= 1
                dq.append((ni, nj, d + 1))
    return res if cnt == 0 else -1
