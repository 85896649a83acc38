class Solution:
    def orangesRotting(self, grid):
        t = 0
        board = Board(grid)
        while board.advance() > 0:
            t += 1

        if len(board.search(1)) == 0:
            return t
        else:
            return -1

class Board:
    """Wraps the 2D list of oranges."""

    def __init__(self, data):
        self.h = len(data)
        self.w = len(data[0])
        self.data = data

    def advance(self):
        """Run one minute and say how many went bad."""
        n = 0
        for y, x in self.search(2):
            for yy, xx in [(y-1, x), (y, x+1), (y+1, x), (y, x-1)]:
                if self.value_at(yy, xx) == 1:
                    n += 1
                    self.data[yy][xx] = 2
        return n

    def search(self, target):
        return [(y, x) for y in range(self.h) for x in range(self.w) if self.data[y][x] == target]

    def value_at(self, y, x):
        if not (0 <= y < self.h and 0 <= x < self.w):
            return 0
        return self.data[y][x]
