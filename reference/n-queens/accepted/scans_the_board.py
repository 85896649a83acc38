def solve_n_queens(n: int) -> list[list[str]]:
    board = [["."] * n for _ in range(n)]
    boards: list[list[str]] = []

    def is_safe(row: int, column: int) -> bool:
        return not any(
            board[r][c] == "Q" and (c == column or abs(c - column) == row - r)
            for r in range(row)
            for c in range(n)
        )

    def fill(row: int) -> None:
        if row == n:
            boards.append(["".join(line) for line in board])
            return
        for column in range(n):
            if is_safe(row, column):
                board[row][column] = "Q"
                fill(row + 1)
                board[row][column] = "."

    fill(0)
    return boards
