def solve(board: list[list[str]]) -> None:
    rows, columns = len(board), len(board[0])
    enclosed = {(r, c) for r in range(rows) for c in range(columns) if board[r][c] == "O"}
    stack = [(r, c) for r, c in enclosed if r in (0, rows - 1) or c in (0, columns - 1)]
    enclosed.difference_update(stack)
    while stack:
        r, c = stack.pop()
        for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if near in enclosed:
                enclosed.remove(near)
                stack.append(near)
    for r, c in enclosed:
        board[r][c] = "X"
