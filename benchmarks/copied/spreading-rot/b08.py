import collections


class Solution(object):
    def orangesRotting(self, grid):
        """
        :type grid: List[List[int]]
        :rtype: int
        """
        if not grid:
            return -1
        R, C = len(grid), len(grid[0])
        bfs = collections.deque()
        count = 0
        for r in range(R):
            for c in range(C):
                if grid[r][c] == 2:
                    bfs.append((r, c))
                elif grid[r][c] == 1:
                    count += 1
        if count == 0:
            return 0

        level = -1
        while bfs:
            size = len(bfs)
            level += 1
            while size > 0:
                cur = bfs.popleft()
                size -= 1
                for d in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
                    nr = cur[0] + d[0]
                    nc = cur[1] + d[1]
                    if 0 <= nr < R and 0 <= nc < C and grid[nr][nc] == 1:
                        count -= 1
                        grid[nr][nc] = 2
                        bfs.append((nr, nc))
        return -1 if count else level
