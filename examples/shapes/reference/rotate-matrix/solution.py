def rotate_matrix(matrix: list[list[int]]) -> None:
    # Two reflections make a turn: first top to bottom, and then in the diagonal.
    matrix.reverse()
    for r, row in enumerate(matrix):
        for c in range(r):
            row[c], matrix[c][r] = matrix[c][r], row[c]
