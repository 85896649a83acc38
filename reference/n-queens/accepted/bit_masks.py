def solve_n_queens(n: int) -> list[list[str]]:
    def finish(columns: int, leftwards: int, rightwards: int) -> list[list[str]]:
        if columns == (1 << n) - 1:
            return [[]]
        return [
            ["." * column + "Q" + "." * (n - column - 1), *rest]
            for column in range(n)
            if not (bit := 1 << column) & (columns | leftwards | rightwards)
            for rest in finish(columns | bit, (leftwards | bit) >> 1, (rightwards | bit) << 1)
        ]

    return finish(0, 0, 0)
