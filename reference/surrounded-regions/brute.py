def solve(board: list[list[str]]) -> None:
    letters = {(y, x): letter for y, line in enumerate(board) for x, letter in enumerate(line)}

    def escapes(start: tuple[int, int]) -> bool:
        reached, front = {start}, {start}
        while front and front <= letters.keys():
            steps = (0, 1), (1, 0), (0, -1), (-1, 0)
            around = {(y + dy, x + dx) for y, x in front for dy, dx in steps}
            front = {cell for cell in around - reached if letters.get(cell) != "X"}
            reached |= front
        return bool(front)

    for (y, x), letter in letters.items():
        if letter == "O" and not escapes((y, x)):
            board[y][x] = "X"
