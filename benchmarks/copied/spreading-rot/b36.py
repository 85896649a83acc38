from collections import deque, namedtuple

Orange = namedtuple("Orange", ["row", "col", "minute"])


class Solution:
    OFFSETS = ((1, 0), (-1, 0), (0, 1), (0, -1))

    def orangesRotting(self, grid):
        self.grid = grid
        result = self._bfs(self._locate(2))
        if self._locate(1):
            return -1
        return result

    def _locate(self, target):
        found = []
        for i, row in enumerate(self.grid):
            found.extend(Orange(i, j, 0) for j, v in enumerate(row) if v == target)
        return found

    def _valid(self, o):
        return 0 <= o.row < len(self.grid) and 0 <= o.col < len(self.grid[0])

    def _bfs(self, sources):
        if not sources:
            return 0
        work = deque(sources)
        while work:
            cur = work.popleft()
            for a, b in self.OFFSETS:
                nxt = Orange(cur.row + a, cur.col + b, cur.minute + 1)
                if self._valid(nxt) and self.grid[nxt.row][nxt.col] == 1:
                    self.grid[nxt.row][nxt.col] = 2
                    work.append(nxt)
        return cur.minute
