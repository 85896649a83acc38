class Solution:
    def isValidSudoku(self, board):
        rows = [set()] * 9
        cols = [set()] * 9
        boxes = [set()] * 9
        for r in range(9):
            for c in range(9):
                d = board[r][c]
                if d == ".":
                    continue
                b = (r // 3) * 3 + c // 3
                if d in rows[r] or d in cols[c] or d in boxes[b]:
                    return False
                rows[r].add(d)
                cols[c].add(d)
                boxes[b].add(d)
        return True
