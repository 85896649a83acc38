class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        mins = 0
        size = len(grid) * len(grid[0])
        wave = [(i, j) for i in range(len(grid)) for j in range(len(grid[0])) if grid[i][j] == 2]

        while len(wave) != 0:
            nextWave = []
            for i, j in wave:
                for a, b in self.adjacent(grid, i, j):
                    if grid[a][b] != 1:
                        continue
                    nextWave.append((a, b))
                    grid[a][b] = 2
            wave = nextWave
            if nextWave:
                mins = mins + 1

        # check for survivors
        if any(1 in r for r in grid):
            return -1
        return mins

    def adjacent(self, g, i, j):
        bottom = len(g) - 1
        right = len(g[0]) - 1
        cells = []
        if j != 0:
            cells.append((i, j-1))
        if j != right:
            cells.append((i, j+1))
        if i != 0:
            cells.append((i-1, j))
        if i != bottom:
            cells.append((i+1, j))
        return cells
