class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        elapsed = 0
        unspoiled = 0
        active = []
        for i, line in enumerate(grid):
            for j, fruit in enumerate(line):
                if fruit == 2:
                    active.append((i, j))
                elif fruit == 1:
                    unspoiled = unspoiled + 1
        # go until we run out of either kind
        while active and unspoiled > 0:
            elapsed = elapsed + 1
            following = []
            for i, j in active:
                above = self.try_spoil(following, grid, i-1, j)
                below = self.try_spoil(following, grid, i+1, j)
                west = self.try_spoil(following, grid, i, j-1)
                east = self.try_spoil(following, grid, i, j+1)
                unspoiled = unspoiled - (above + below + west + east)
            active = following
        if unspoiled <= 0:
            return elapsed
        return -1

    def try_spoil(self, bucket, crate, i, j):
        if i < 0 or j < 0 or i >= len(crate) or j >= len(crate[0]):
            return 0
        if crate[i][j] == 1:
            bucket.append((i, j))
            crate[i][j] = 2
            return 1
        return 0
