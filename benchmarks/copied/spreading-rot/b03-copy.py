from collections import deque
from typing import List

class Solution:

    def orangesRotting(self, grid: List[List[int]]) -> int:
        bad = deque()
        width = len(grid[0])
        height = len(grid)

        # put the rotten oranges in first
        for row in range(height):
            for col in range(width):
                if grid[row][col] == 2:
                    bad.append((row, col, 0))
        minutes = 0

        while bad:
            r, c, when = bad.popleft()
            minutes = max(minutes, when)

            for r2, c2 in ((r+1, c), (r-1, c),
                           (r, c+1), (r, c-1)):
                if 0 <= r2 < height and 0 <= c2 < width and grid[r2][c2] == 1:
                    bad.append((r2, c2, when+1))
                    grid[r2][c2] = 2  # spoil it
        if any(1 in line for line in grid):
            return -1

        return minutes
