from collections import deque
from typing import List

class Solution:
    def orangesRotting(self, grid: List[List[int]]) -> int:
        rotten = deque()
        fresh_oranges = 0
        for i in range(len(grid)):
            for j in range(len(grid[0])):
                if grid[i][j] == 1:
                    fresh_oranges += 1
                elif grid[i][j] == 2:
                    rotten.append((i, j))

        # None marks the end of a minute
        rotten.append(None)
        minutes_passed = 0
        while rotten:
            node = rotten.popleft()
            if node is None:
                if rotten:
                    minutes_passed += 1
                    rotten.append(None)
            else:
                for di, dj in ((-1, 0), (1, 0), (0, 1), (0, -1)):
                    ni, nj = node[0] + di, node[1] + dj
                    if len(grid) > ni >= 0 and len(grid[0]) > nj >= 0:
                        if grid[ni][nj] == 1:
                            grid[ni][nj] = 2
                            fresh_oranges -= 1
                            rotten.append((ni, nj))

        return minutes_passed if fresh_oranges == 0 else -1
