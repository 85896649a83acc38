from collections import deque

def collect(grid, when):
    # rot times of the oranges that started fresh
    vals = []
    for y in range(len(grid)):
        for x in range(len(grid[0])):
            if grid[y][x] == 1:
                vals.append(when[y][x])
    return vals

def spreading_rot(grid: list[list[int]]) -> int:
    todo = deque()
    W = len(grid[0])
    H = len(grid)
    when = [[-1] * W for _ in range(H)]

    for y in range(H):
        for x in range(W):
            if grid[y][x] == 2:
                todo.append((y, x))
                when[y][x] = 0

    while len(todo) > 0:
        y, x = todo.popleft()
        later = when[y][x] + 1
        for sy, sx in zip([1, -1, 0, 0], [0, 0, 1, -1]):
            x2 = x + sx
            y2 = y + sy
            if 0 <= y2 < H and 0 <= x2 < W:
                if when[y2][x2] == -1 and grid[y2][x2] == 1:
                    todo.append((y2, x2))
                    when[y2][x2] = later

    vals = collect(grid, when)
    if vals:
        if min(vals) >= 0:
            return max(vals)
        return -1
    return 0
