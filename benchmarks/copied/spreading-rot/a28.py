from collections import deque


class Solution:
    EMPTY = 0
    FRESH = 1
    ROTTEN = 2

    def orangesRotting(self, grid: list[list[int]]) -> int:
        queue = self.getRottenOranges(grid)
        elapsedMinutes = 0
        while self.hasFreshOranges(grid):
            if not queue:
                return -1
            queueSize = len(queue)
            for _ in range(queueSize):
                row, column = queue.popleft()
                for nextRow, nextColumn in self.getNeighbors(grid, row, column):
                    if grid[nextRow][nextColumn] == Solution.FRESH:
                        grid[nextRow][nextColumn] = Solution.ROTTEN
                        queue.append((nextRow, nextColumn))
            elapsedMinutes += 1
        return elapsedMinutes

    def getRottenOranges(self, grid):
        result = deque()
        for row in range(len(grid)):
            for column in range(len(grid[row])):
                if grid[row][column] == Solution.ROTTEN:
                    result.append((row, column))
        return result

    def hasFreshOranges(self, grid):
        for row in grid:
            if Solution.FRESH in row:
                return True
        return False

    def getNeighbors(self, grid, row, column):
        result = []
        if row > 0:
            result.append((row - 1, column))
        if column > 0:
            result.append((row, column - 1))
        if row + 1 < len(grid):
            result.append((row + 1, column))
        if column + 1 < len(grid[row]):
            result.append((row, column + 1))
        return result
