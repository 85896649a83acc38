from collections import deque

class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        ROWS, COLS = len(grid), len(grid[0])
        visit = set()
        q = deque()
        self.fresh = 0

        def addCell(r, c):
            if min(r, c) < 0 or r >= ROWS or c >= COLS:
                return
            if (r, c) in visit or grid[r][c] != 1:
                return
            visit.add((r, c))
            q.append((r, c))
            self.fresh -= 1

        for r in range(ROWS):
            for c in range(COLS):
                if grid[r][c] == 2:
                    q.append((r, c))
                elif grid[r][c] == 1:
                    self.fresh += 1

        res = 0
        while self.fresh and q:
            for _ in range(len(q)):
                r, c = q.popleft()
                addCell(r + 1, c)
                addCell(r - 1, c)
                addCell(r, c + 1)
                addCell(r, c - 1)
            res += 1

        return res if not self.fresh else -1
