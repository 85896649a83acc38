from queue import Queue

class Solution:
    def orangesRotting(self, grid):
        m = len(grid)
        n = len(grid[0])
        q = Queue()
        total = 0  # all oranges
        for i in range(m):
            for j in range(n):
                if grid[i][j] != 0:
                    total += 1
                if grid[i][j] == 2:
                    q.put((i, j))

        dirs = [(1, 0), (-1, 0), (0, 1), (0, -1)]
        count = 0
        time = 0
        while not q.empty():
            levelSize = q.qsize()
            count += levelSize
            while levelSize > 0:
                cell = q.get()
                levelSize -= 1
                for d in dirs:
                    x = cell[0] + d[0]
                    y = cell[1] + d[1]
                    if x < 0 or y < 0 or x >= m or y >= n or grid[x][y] != 1:
                        continue
                    grid[x][y] = 2
                    q.put((x, y))
            if not q.empty():
                time += 1

        if count == total:
            return time
        else:
            return -1
