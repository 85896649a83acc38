"""Dijkstra's algorithm, which marks a cell as it leaves the heap and skips the repeats."""

from heapq import heappop, heappush


class Solution:
    def minimumObstacles(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        done: set[tuple[int, int]] = set()
        heap = [(0, 0, 0)]
        while True:
            walls, row, column = heappop(heap)
            if (row, column) == (rows - 1, columns - 1):
                return walls
            if (row, column) in done:
                continue
            done.add((row, column))
            for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
                r, c = row + down, column + right
                if 0 <= r < rows and 0 <= c < columns and (r, c) not in done:
                    heappush(heap, (walls + grid[r][c], r, c))
