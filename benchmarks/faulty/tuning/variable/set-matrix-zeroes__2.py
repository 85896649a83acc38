def set_zeroes(matrix):
    zero_rows = set()
    zero_cols = set()
    for r, row in enumerate(matrix):
        for c, value in enumerate(row):
            if value == 0:
                zero_rows.add(r)
                zero_cols.add(c)

    for r in zero_rows:
        for c in range(len(matrix[0])):
            matrix[r][c] = 0
    for col in zero_cols:
        for row in matrix:
            row[c] = 0
