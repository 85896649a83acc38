def solve_n_queens(n: int) -> list[list[str]]:
    boards: list[list[str]] = []
    rows: list[str] = []
    columns: set[int] = set()
    falling: set[int] = set()
    rising: set[int] = set()

    def fill(row: int) -> None:
        if row == n:
            boards.append(rows.copy())
        for column in range(n):
            if column in columns or row - column in falling or row + column in rising:
                continue
            columns.add(column)
            falling.add(row - column)
            rising.add(row + column)
            rows.append("." * column + "Q" + "." * (n - column - 1))
            fill(row + 1)
            rows.pop()
            columns.remove(column)
            falling.remove(row - column)
            rising.remove(row + column)

    fill(0)
    return boards
