def set_zeroes(matrix):
    for row in matrix:
        for c in range(len(row)):
            if row[c] == 0:
                row[:] = [0] * len(row)
                for other in matrix:
                    other[c] = 0
