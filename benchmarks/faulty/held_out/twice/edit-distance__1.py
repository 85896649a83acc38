class Solution:
    def minDistance(self, word1, word2):
        rows, cols = len(word1), len(word2)
        dist = [[0] * (cols + 1) for _ in range(rows + 1)]
        for r in range(rows):
            dist[r][0] = r
        for c in range(cols):
            dist[0][c] = c
        for r in range(1, rows + 1):
            for c in range(1, cols + 1):
                if word1[r - 1] == word2[c - 1]:
                    dist[r][c] = dist[r - 1][c - 1]
                else:
                    delete = dist[r - 1][c]
                    insert = dist[r][c - 1]
                    replace = dist[r - 1][c - 1]
                    dist[r][c] = 1 + min(delete, insert, replace)
        return dist[rows][cols]
