from .cases import Path, onwards


def witness(board: list[list[str]], word: str) -> str | None:
    stack: list[Path] = [()]
    while stack:
        path = stack.pop()
        if len(path) == len(word):
            return "As (row, column), one path is " + ", ".join(map(str, path))
        letter = word[len(path)]
        stack += [(*path, (r, c)) for r, c in onwards(board, path) if board[r][c] == letter]
    return None
