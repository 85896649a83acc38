from collections import deque


class Solution:
    def orangesRotting(self, grid):
        m, n = len(grid), len(grid[0])
        rotten = deque()
        fresh = 0
        for i in range(m):
            for j in range(n):
                if grid[i][j] == 2:
                    rotten.append((i, j))
                elif grid[i][j] == 1:
                    fresh += 1

        minutes = 0
        while rotten:
            for _ in range(len(rotten)):
                i, j = rotten.popleft()
                for x, y in [(i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)]:
                    if 0 <= x < m and 0 <= y < n and grid[x][y] == 1:
                        grid[x][y] = 2
                        fresh -= 1
                        rotten.append((x, y))
            minutes += 1
        return minutes if fresh == 0 else -1
