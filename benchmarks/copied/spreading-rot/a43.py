class Crate:
    def __init__(self, cells):
        self.cells = cells
        self.rows = len(cells)
        self.cols = len(cells[0])

    def get(self, r, c):
        # outside the crate counts as empty
        if 0 <= r < self.rows and 0 <= c < self.cols:
            return self.cells[r][c]
        return 0

    def positionsOf(self, state):
        found = []
        for r in range(self.rows):
            for c in range(self.cols):
                if self.cells[r][c] == state:
                    found.append((r, c))
        return found

    def tick(self):
        spoiled = 0
        for r, c in self.positionsOf(2):
            for nr, nc in [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]:
                if self.get(nr, nc) == 1:
                    self.cells[nr][nc] = 2
                    spoiled += 1
        return spoiled


class Solution:
    def orangesRotting(self, grid):
        crate = Crate(grid)
        minutes = 0
        while crate.tick() > 0:
            minutes += 1
        if len(crate.positionsOf(1)) > 0:
            return -1
        return minutes
