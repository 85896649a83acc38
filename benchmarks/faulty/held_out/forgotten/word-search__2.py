def exist(board: list[list[str]], word: str) -> bool:
    height, width = len(board), len(board[0])
    letters = "".join("".join(row) for row in board)
    for ch in set(word):
        if letters.count(ch) < word.count(ch):
            return False
    if letters.count(word[-1]) < letters.count(word[0]):
        word = word[::-1]

    def follow(y, x, matched, path):
        if matched == len(word):
            return True
        path.add((y, x))
        for dy, dx in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            ny, nx = y + dy, x + dx
            if 0 <= ny < height and 0 <= nx < width and (ny, nx) not in path:
                if board[ny][nx] == word[matched] and follow(ny, nx, matched + 1, path):
                    return True
        return False

    for y in range(height):
        for x in range(width):
            if board[y][x] == word[0] and follow(y, x, 1, set()):
                return True
    return False
