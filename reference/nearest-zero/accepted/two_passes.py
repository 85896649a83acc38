"""Dynamic programming: one pass from the top left, and one back from the bottom right."""


class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        rows, columns = len(mat), len(mat[0])
        far = rows + columns
        for r in range(rows):
            for c in range(columns):
                if mat[r][c]:
                    mat[r][c] = 1 + min(mat[r - 1][c] if r else far, mat[r][c - 1] if c else far)
        for r in reversed(range(rows)):
            for c in reversed(range(columns)):
                below = mat[r + 1][c] if r + 1 < rows else far
                right = mat[r][c + 1] if c + 1 < columns else far
                mat[r][c] = min(mat[r][c], below + 1, right + 1)
        return mat
