class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        m, n = len(mat), len(mat[0])
        big = m + n
        for i in range(m):
            for j in range(n):
                if mat[i][j]:
                    up = mat[i - 1][j] if i > 0 else big
                    left = mat[i][j - 1] if j > 0 else big
                    mat[i][j] = min(up, left) + 1
        for i in range(m - 1, 0, -1):
            for j in range(n - 1, 0, -1):
                down = mat[i + 1][j] if i < m - 1 else big
                right = mat[i][j + 1] if j < n - 1 else big
                mat[i][j] = min(mat[i][j], down + 1, right + 1)
        return mat
