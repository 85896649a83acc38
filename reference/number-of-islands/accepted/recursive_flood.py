"""Depth-first search that sinks each island. On a grid of land, it goes 90,000 calls deep."""


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        islands = 0
        for row in range(len(grid)):
            for column in range(len(grid[0])):
                if grid[row][column] == "1":
                    islands += 1
                    self.sink(grid, row, column)
        return islands

    def sink(self, grid: list[list[str]], row: int, column: int) -> None:
        if not (0 <= row < len(grid) and 0 <= column < len(grid[0])) or grid[row][column] != "1":
            return
        grid[row][column] = "0"
        self.sink(grid, row + 1, column)
        self.sink(grid, row - 1, column)
        self.sink(grid, row, column + 1)
        self.sink(grid, row, column - 1)
