def is_valid_sudoku(board: list[list[str]]) -> bool:
    rows, columns, boxes = [0] * 9, [0] * 9, [0] * 9
    for row in range(9):
        for column in range(9):
            if board[row][column] != ".":
                bit, box = 1 << int(board[row][column]), row // 3 * 3 + column // 3
                if bit & (rows[row] | columns[column] | boxes[box]):
                    return False
                rows[row] |= bit
                columns[column] |= bit
                boxes[box] |= bit
    return True
