def no_repeats(cells):
    digits = [x for x in cells if x != '.']
    return len(digits) == len(set(digits))


def is_valid_sudoku(board):
    # rows and columns
    for i in range(9):
        if not no_repeats(board[i]):
            return False
        if not no_repeats([board[j][i] for j in range(9)]):
            return False
    # 3x3 boxes
    for top in (0, 3, 6):
        for left in (0, 3, 6):
            box = []
            for i in range(top, top + 3):
                box.extend(board[i][left:left + 3])
        if not no_repeats(box):
            return False
    return True
