class Solution:
    def solve(self, board: list[list[str]]) -> None:
        R, C = len(board), len(board[0])
        stack = []
        for r in range(R):
            stack.append((r, 0))
            stack.append((r, C - 1))
        for c in range(C):
            stack.append((0, c))
            stack.append((R - 1, c))

        # mark everything that touches the border
        while stack:
            r, c = stack.pop()
            if 0 <= r < R and 0 <= c < C and board[r][c] == "O":
                board[r][c] = "S"
                stack.extend([(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)])

        for r in range(R):
            for c in range(C):
                if board[r][c] == "S":
                    board[r][c] = "O"
                if board[r][c] == "O":
                    board[r][c] = "X"
