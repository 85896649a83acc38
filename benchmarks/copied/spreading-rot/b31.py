from collections import deque

class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        n, m = len(grid), len(grid[0])
        vis = [[False for _ in range(m)] for _ in range(n)]
        q = deque()
        cntFresh = 0
        for i in range(n):
            for j in range(m):
                if grid[i][j] == 2:
                    q.append((i, j, 0))
                    vis[i][j] = True
                if grid[i][j] == 1:
                    cntFresh += 1

        drow = [-1, 0, 1, 0]
        dcol = [0, 1, 0, -1]
        tm = 0
        cnt = 0
        while q:
            r, c, t = q.popleft()
            tm = max(tm, t)
            for k in range(4):
                nrow = r + drow[k]
                ncol = c + dcol[k]
                if nrow >= 0 and nrow < n and ncol >= 0 and ncol < m and not vis[nrow][ncol] and grid[nrow][ncol] == 1:
                    q.append((nrow, ncol, t + 1))
                    vis[nrow][ncol] = True
                    cnt += 1

        if cnt != cntFresh:
            return -1
        return tm
