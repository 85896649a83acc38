def find_words(board: list[list[str]], words: list[str]) -> list[str]:
    cells = [(r, c) for r in range(len(board)) for c in range(len(board[0]))]
    beside = {a: [b for b in cells if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1] for a in cells}

    def spells(word: str, path: list[tuple[int, int]]) -> bool:
        return len(path) == len(word) or any(
            spells(word, [*path, (r, c)])
            for r, c in (beside[path[-1]] if path else cells)
            if board[r][c] == word[len(path)] and (r, c) not in path
        )

    return [word for word in words if spells(word, [])]
