from collections import deque


class Solution:
    def minimumObstacles(self, grid):
        R, C = len(grid), len(grid[0])
        cost = [[-1] * C for _ in range(R)]
        cost[0][0] = 0
        dq = deque([(0, 0)])
        while dq:
            r, c = dq.popleft()
            for nr, nc in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
                if 0 <= nr < R and 0 <= nc < C and cost[nr][nc] < 0:
                    if grid[nr][nc] == 1:
                        cost[nr][nc] = cost[r][c] + 1
                        dq.append((nr, nc))
                    else:
                        cost[nr][nc] = cost[r][c]
                        dq.append((nr, nc))
        return cost[-1][-1]
