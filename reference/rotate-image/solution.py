def rotate(matrix: list[list[int]]) -> None:
    matrix.reverse()
    for r, row in enumerate(matrix):
        for c in range(r):
            row[c], matrix[c][r] = matrix[c][r], row[c]
