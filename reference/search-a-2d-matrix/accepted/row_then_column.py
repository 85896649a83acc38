from bisect import bisect_left, bisect_right


def search_matrix(matrix: list[list[int]], target: int) -> bool:
    row = matrix[max(bisect_right(matrix, target, key=lambda row: row[0]) - 1, 0)]
    column = bisect_left(row, target)
    return column < len(row) and row[column] == target
