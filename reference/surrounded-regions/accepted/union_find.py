def solve(board: list[list[str]]) -> None:
    rows, columns = len(board), len(board[0])
    outside = rows * columns
    parent = list(range(outside + 1))

    def root(cell: int) -> int:
        if parent[cell] != cell:
            parent[cell] = root(parent[cell])
        return parent[cell]

    open_cells = [(r, c) for r in range(rows) for c in range(columns) if board[r][c] == "O"]
    for r, c in open_cells:
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if not (0 <= y < rows and 0 <= x < columns):
                parent[root(r * columns + c)] = root(outside)
            elif board[y][x] == "O":
                parent[root(r * columns + c)] = root(y * columns + x)
    for r, c in open_cells:
        if root(r * columns + c) != root(outside):
            board[r][c] = "X"
