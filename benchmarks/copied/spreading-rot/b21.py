class Solution:
    def orangesRotting(self, g: list[list[int]]) -> int:
        m, n, t = len(g), len(g[0]), 0
        q = [(i, j, 0) for i in range(m) for j in range(n) if g[i][j] == 2]
        for i, j, t in q:
            for x, y in (i-1, j), (i+1, j), (i, j-1), (i, j+1):
                if m > x >= 0 <= y < n and g[x][y] == 1:
                    g[x][y] = 0
                    q += [(x, y, t+1)]
        return -1 if 1 in sum(g, []) else t
