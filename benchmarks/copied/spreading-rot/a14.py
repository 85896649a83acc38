import collections


class Solution:
    """
    Finds the time for all oranges to rot.
    @param grid the crate
    @return minutes, or -1 if impossible
    """
    def orangesRotting(self, grid):
        self.grid = grid
        self.queue = collections.deque()
        self.fresh = 0
        self.scan()
        minutes = 0
        while self.fresh > 0 and len(self.queue) > 0:
            self.step()
            minutes += 1
        return minutes if self.fresh == 0 else -1

    def scan(self):
        for r in range(len(self.grid)):
            for c in range(len(self.grid[r])):
                value = self.grid[r][c]
                if value == 1:
                    self.fresh += 1
                elif value == 2:
                    self.queue.append((r, c))

    def step(self):
        n = len(self.queue)
        for i in range(n):
            (r, c) = self.queue.popleft()
            self.infect(r - 1, c)
            self.infect(r + 1, c)
            self.infect(r, c - 1)
            self.infect(r, c + 1)

    def infect(self, r, c):
        if r < 0 or r >= len(self.grid) or c < 0 or c >= len(self.grid[r]):
            return
        if self.grid[r][c] == 1:
            self.grid[r][c] = 2
            self.fresh -= 1
            self.queue.append((r, c))
