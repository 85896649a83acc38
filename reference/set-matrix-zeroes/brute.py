def set_zeroes(matrix: list[list[int]]) -> None:
    matrix[:] = [
        [row[c] if all(row) and all(other[c] for other in matrix) else 0 for c in range(len(row))]
        for row in matrix
    ]
