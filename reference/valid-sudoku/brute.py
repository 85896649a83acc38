def is_valid_sudoku(board: list[list[str]]) -> bool:
    groups = ["".join(line) for line in (*board, *zip(*board, strict=True))]
    for top in (0, 3, 6):
        for left in (0, 3, 6):
            groups.append("".join("".join(row[left : left + 3]) for row in board[top : top + 3]))
    return all(max(map(group.count, "123456789")) <= 1 for group in groups)
