from collections import deque


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        q = deque()
        fresh = 0

        def spoil(r, c):
            nonlocal fresh
            if 0 <= r < rows and 0 <= c < cols and grid[r][c] == 1:
                grid[r][c] = 2
                fresh -= 1
                q.append((r, c))

        for idx in range(rows * cols):
            r, c = divmod(idx, cols)
            match grid[r][c]:
                case 1:
                    fresh += 1
                case 2:
                    q.append((r, c))

        ans = 0
        while fresh > 0:
            if not q:
                return -1
            for _ in range(len(q)):
                r, c = q.popleft()
                spoil(r, c + 1)
                spoil(r, c - 1)
                spoil(r + 1, c)
                spoil(r - 1, c)
            ans += 1
        return ans
