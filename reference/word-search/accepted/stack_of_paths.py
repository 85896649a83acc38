def exist(board: list[list[str]], word: str) -> bool:
    letters = {(r, c): letter for r, line in enumerate(board) for c, letter in enumerate(line)}
    stack = [(cell, {cell}) for cell in letters if letters[cell] == word[0]]
    while stack:
        (row, column), used = stack.pop()
        if len(used) == len(word):
            return True
        for cell in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if cell not in used and letters.get(cell) == word[len(used)]:
                stack.append((cell, used | {cell}))
    return False
