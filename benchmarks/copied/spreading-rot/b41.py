from collections import deque
from itertools import pairwise


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        m, n = len(grid), len(grid[0])
        q = deque()
        ans = cnt = 0
        for i, row in enumerate(grid):
            for j, x in enumerate(row):
                cnt += x == 1
                if x == 2:
                    q.append((i, j))
        while q and cnt:
            ans += 1
            for _ in range(len(q)):
                i, j = q.popleft()
                for a, b in pairwise((-1, 0, 1, 0, -1)):
                    x, y = i + a, j + b
                    if 0 <= x < m and 0 <= y < n and grid[x][y] == 1:
                        cnt -= 1
                        grid[x][y] = 2
                        q.append((x, y))
        return -1 if cnt else ans
