def longest_increasing_path(matrix: list[list[int]]) -> int:
    rows, columns = len(matrix), len(matrix[0])
    ending_at = [[1] * columns for _ in matrix]
    cells = [(value, r, c) for r, row in enumerate(matrix) for c, value in enumerate(row)]
    # In this order, a cell's lower neighbours are finished before it.
    for value, r, c in sorted(cells):
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < rows and 0 <= x < columns and matrix[y][x] < value:
                ending_at[r][c] = max(ending_at[r][c], ending_at[y][x] + 1)
    return max(map(max, ending_at))
