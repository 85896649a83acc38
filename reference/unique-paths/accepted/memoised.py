from functools import cache


def unique_paths(m: int, n: int) -> int:
    @cache
    def paths_from(row: int, column: int) -> int:
        if row == m - 1 or column == n - 1:
            return 1
        return paths_from(row + 1, column) + paths_from(row, column + 1)

    return paths_from(0, 0)
