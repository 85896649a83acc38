def longest_increasing_path(matrix: list[list[int]]) -> int:
    rows, columns = len(matrix), len(matrix[0])
    higher: list[list[int]] = [[] for _ in range(rows * columns)]
    waiting = [0] * (rows * columns)
    for r in range(rows):
        for c in range(columns):
            for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= y < rows and 0 <= x < columns and matrix[y][x] > matrix[r][c]:
                    higher[r * columns + c].append(y * columns + x)
                    waiting[y * columns + x] += 1
    layer, length = [cell for cell, count in enumerate(waiting) if count == 0], 0
    while layer:
        following = []
        for cell in layer:
            for near in higher[cell]:
                waiting[near] -= 1
                if waiting[near] == 0:
                    following.append(near)
        layer, length = following, length + 1
    return length
