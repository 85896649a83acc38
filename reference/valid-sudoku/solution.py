from collections import defaultdict


def is_valid_sudoku(board: list[list[str]]) -> bool:
    rows: defaultdict[int, set[str]] = defaultdict(set)
    columns: defaultdict[int, set[str]] = defaultdict(set)
    boxes: defaultdict[tuple[int, int], set[str]] = defaultdict(set)
    for row, cells in enumerate(board):
        for column, digit in enumerate(cells):
            if digit == ".":
                continue
            for seen in (rows[row], columns[column], boxes[row // 3, column // 3]):
                if digit in seen:
                    return False
                seen.add(digit)
    return True
