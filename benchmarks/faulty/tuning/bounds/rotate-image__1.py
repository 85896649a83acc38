class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        n = len(matrix)
        # transpose
        for i in range(n):
            for j in range(n):
                matrix[i][j], matrix[j][i] = matrix[j][i], matrix[i][j]
        # mirror
        for row in matrix:
            row.reverse()
