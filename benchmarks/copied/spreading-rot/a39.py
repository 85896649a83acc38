from collections import deque


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        m = len(grid)
        n = len(grid[0])
        dirs = [[1, 0], [-1, 0], [0, 1], [0, -1]]
        queue = deque()
        countFresh = 0
        # Put the position of all rotten oranges in queue
        for i in range(m):
            for j in range(n):
                if grid[i][j] == 2:
                    queue.append((i, j))
                elif grid[i][j] == 1:
                    countFresh += 1
        if countFresh == 0:
            return 0
        count = 0
        while queue:
            count += 1
            size = len(queue)
            for i in range(size):
                point = queue.popleft()
                for dir in dirs:
                    x = point[0] + dir[0]
                    y = point[1] + dir[1]
                    if x < 0 or y < 0 or x >= m or y >= n:
                        continue
                    # empty or already rotten
                    if grid[x][y] == 0 or grid[x][y] == 2:
                        continue
                    grid[x][y] = 2
                    queue.append((x, y))
                    countFresh -= 1
        return count - 1 if countFresh == 0 else -1
