class Solution:
    def orangesRotting(self, grid):
        # DFS from each rotten orange, store (time + 2) in the cell
        for i in range(len(grid)):
            for j in range(len(grid[0])):
                if grid[i][j] == 2:
                    self.dfs(grid, i, j, 2)

        latest = 2
        for row in grid:
            for cell in row:
                if cell == 1:
                    return -1
                latest = max(latest, cell)
        return latest - 2

    def dfs(self, grid, i, j, time):
        grid[i][j] = time
        for x, y in [(i, j + 1), (i, j - 1), (i + 1, j), (i - 1, j)]:
            if x < 0 or y < 0 or x >= len(grid) or y >= len(grid[0]):
                continue
            # go on if fresh or we found a faster way
            if grid[x][y] == 1 or grid[x][y] > time + 1:
                self.dfs(grid, x, y, time + 1)
