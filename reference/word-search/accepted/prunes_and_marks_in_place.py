from collections import Counter


def exist(board: list[list[str]], word: str) -> bool:
    supply = Counter(letter for line in board for letter in line)
    if Counter(word) - supply:
        return False
    if supply[word[0]] > supply[word[-1]]:
        word = word[::-1]
    rows, columns = range(len(board)), range(len(board[0]))

    def spells(row: int, column: int, rest: str) -> bool:
        if row not in rows or column not in columns or board[row][column] != rest[0]:
            return False
        if len(rest) == 1:
            return True
        board[row][column] = "#"
        for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            if spells(row + down, column + right, rest[1:]):
                return True
        board[row][column] = rest[0]
        return False

    return any(spells(row, column, word) for row in rows for column in columns)
