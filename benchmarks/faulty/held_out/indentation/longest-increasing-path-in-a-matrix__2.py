def longest_increasing_path(matrix):
    h, w = len(matrix), len(matrix[0])
    cells = sorted((matrix[y][x], y, x) for y in range(h) for x in range(w))
    length = [[1] * w for _ in range(h)]
    answer = 0
    for val, y, x in cells:
        for dy, dx in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            py, px = y + dy, x + dx
            if 0 <= py < h and 0 <= px < w and matrix[py][px] < val:
                length[y][x] = max(length[y][x], length[py][px] + 1)
                answer = max(answer, length[y][x])
    return answer
