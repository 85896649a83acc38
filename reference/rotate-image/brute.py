def rotate(matrix: list[list[int]]) -> None:
    size = len(matrix)
    matrix[:] = [[matrix[size - 1 - c][r] for c in range(size)] for r in range(size)]
