import heapq


class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        N = len(grid)
        seen = {(0, 0)}
        pq = [(0, 0, 0)]
        while pq:
            t, r, c = heapq.heappop(pq)
            if r == N - 1 and c == N - 1:
                return t
            for dr, dc in [(0, 1), (0, -1), (1, 0), (-1, 0)]:
                i, j = r + dr, c + dc
                if i < 0 or j < 0 or i == N or j == N or (i, j) in seen:
                    continue
                seen.add((i, j))
                heapq.heappush(pq, (max(t, grid[i][j]), i, j))
