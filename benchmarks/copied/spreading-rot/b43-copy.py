class Solution:
    def visit(self, crate, earliest, r, c, mins):
        if not (0 <= r < len(crate) and 0 <= c < len(crate[0])):
            return
        if crate[r][c] != 0 and mins < earliest[r][c]:
            earliest[r][c] = mins
            after = mins + 1
            self.visit(crate, earliest, r, c - 1, after)
            self.visit(crate, earliest, r, c + 1, after)
            self.visit(crate, earliest, r - 1, c, after)
            self.visit(crate, earliest, r + 1, c, after)

    def orangesRotting(self, grid):
        never = float("inf")
        result = 0
        cols = len(grid[0])
        rows = len(grid)
        earliest = []
        for _ in range(rows):
            earliest.append([never] * cols)

        # flood fill
        for r in range(rows):
            for c in range(cols):
                if grid[r][c] == 2:
                    self.visit(grid, earliest, r, c, 0)

        for r in range(rows):
            for c in range(cols):
                if grid[r][c] == 1 and result < earliest[r][c]:
                    result = earliest[r][c]

        return result if result != never else -1
