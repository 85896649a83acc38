from functools import cache


def longest_increasing_path(matrix: list[list[int]]) -> int:
    rows, columns = len(matrix), len(matrix[0])

    @cache
    def starting_at(r: int, c: int) -> int:
        best = 0
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < rows and 0 <= x < columns and matrix[y][x] > matrix[r][c]:
                best = max(best, starting_at(y, x))
        return best + 1

    return max(starting_at(r, c) for r in range(rows) for c in range(columns))
