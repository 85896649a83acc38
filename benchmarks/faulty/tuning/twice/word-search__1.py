from collections import Counter


class Solution:
    def exist(self, board, word):
        R, C = len(board), len(board[0])
        have = Counter(ch for row in board for ch in row)
        if Counter(word) - have:
            return False
        if have[word[0]] > have[word[-1]]:
            word = word[::-1]

        def dfs(r, c, k):
            if k == len(word):
                return True
            if r < 0 or c < 0 or r > R or c > C:
                return False
            if board[r][c] != word[k]:
                return False
            board[r][c] = "#"
            ok = (dfs(r + 1, c, k + 1) or dfs(r - 1, c, k + 1)
                  or dfs(r, c + 1, k + 1) or dfs(r, c - 1, k + 1))
            board[r][c] = word[k]
            return ok

        return any(dfs(r, c, 0) for r in range(R) for c in range(C))
