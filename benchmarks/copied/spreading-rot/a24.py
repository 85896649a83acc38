from collections import deque

class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        myQueue = deque();
        level = 0;

        for i in range(len(grid)):
            for j in range(len(grid[0])):
                if (grid[i][j] == 2):
                    myQueue.append((i, j));

        while (len(myQueue) > 0):
            size = len(myQueue);
            for k in range(size):
                pair = myQueue.popleft();
                r = pair[0];
                c = pair[1];
                if (r + 1 < len(grid) and grid[r + 1][c] == 1):
                    grid[r + 1][c] = 2;
                    myQueue.append((r + 1, c));
                if (r - 1 >= 0 and grid[r - 1][c] == 1):
                    grid[r - 1][c] = 2;
                    myQueue.append((r - 1, c));
                if (c + 1 < len(grid[0]) and grid[r][c + 1] == 1):
                    grid[r][c + 1] = 2;
                    myQueue.append((r, c + 1));
                if (c - 1 >= 0 and grid[r][c - 1] == 1):
                    grid[r][c - 1] = 2;
                    myQueue.append((r, c - 1));
            level += 1;

        for i in range(len(grid)):
            for j in range(len(grid[0])):
                if (grid[i][j] == 1):
                    return -1;

        # last level doesnt rot anything
        return level - 1;
