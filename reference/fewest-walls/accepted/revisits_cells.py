"""A plain queue, which takes a cell again whenever its count improves."""

from collections import deque


class Solution:
    def minimumObstacles(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        best = [[rows * columns] * columns for _ in range(rows)]
        best[0][0] = 0
        queue = deque([(0, 0)])
        while queue:
            row, column = queue.popleft()
            for r, c in (row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column):
                if 0 <= r < rows and 0 <= c < columns:
                    walls = best[row][column] + grid[r][c]
                    if walls < best[r][c]:
                        best[r][c] = walls
                        queue.append((r, c))
        return best[-1][-1]
