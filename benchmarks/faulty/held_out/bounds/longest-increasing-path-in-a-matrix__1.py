class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        R, C = len(matrix), len(matrix[0])
        memo = [[0] * C for _ in range(R)]

        def climb(r, c):
            if memo[r][c]:
                return memo[r][c]
            longest = 1
            for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= nr < R and 0 <= nc < C and matrix[nr][nc] >= matrix[r][c]:
                    longest = max(longest, 1 + climb(nr, nc))
            memo[r][c] = longest
            return longest

        return max(climb(r, c) for r in range(R) for c in range(C))
