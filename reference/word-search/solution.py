def exist(board: list[list[str]], word: str) -> bool:
    rows, columns = len(board), len(board[0])
    path: set[tuple[int, int]] = set()

    def spells(row: int, column: int, at: int) -> bool:
        if at == len(word):
            return True
        if not (0 <= row < rows and 0 <= column < columns):
            return False
        if (row, column) in path or board[row][column] != word[at]:
            return False
        path.add((row, column))
        neighbours = ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1))
        found = any(spells(*cell, at + 1) for cell in neighbours)
        path.remove((row, column))
        return found

    return any(spells(row, column, 0) for row in range(rows) for column in range(columns))
