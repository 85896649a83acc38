from collections import deque


class Solution:
    def isValid(self, grid, row, col):
        if row < 0 or row >= len(grid):
            return False
        if col < 0 or col >= len(grid[0]):
            return False
        return True

    def orangesRotting(self, grid):
        directions = [[0, 1], [1, 0], [0, -1], [-1, 0]]
        queue = deque()
        maxTime = 0

        # add all the rotten oranges with time 0
        for row in range(len(grid)):
            for col in range(len(grid[0])):
                if grid[row][col] == 2:
                    queue.append([row, col, 0])

        # BFS
        while len(queue) != 0:
            current = queue.popleft()
            maxTime = max(maxTime, current[2])
            for direction in directions:
                newRow = current[0] + direction[0]
                newCol = current[1] + direction[1]
                if self.isValid(grid, newRow, newCol) and grid[newRow][newCol] == 1:
                    grid[newRow][newCol] = 2
                    queue.append([newRow, newCol, current[2] + 1])

        # check if any survived
        for row in range(len(grid)):
            for col in range(len(grid[0])):
                if grid[row][col] == 1:
                    return -1
        return maxTime
