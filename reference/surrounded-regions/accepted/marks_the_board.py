def solve(board: list[list[str]]) -> None:
    rows, columns = len(board), len(board[0])

    def mark_safe(r: int, c: int) -> None:
        if 0 <= r < rows and 0 <= c < columns and board[r][c] == "O":
            board[r][c] = "S"
            for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
                mark_safe(r + down, c + right)

    for r in range(rows):
        for c in range(columns):
            if r in (0, rows - 1) or c in (0, columns - 1):
                mark_safe(r, c)
    for row in board:
        row[:] = ["O" if letter == "S" else "X" for letter in row]
