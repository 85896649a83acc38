from collections import deque

def spreading_rot(grid):
    h = len(grid)
    w = len(grid[0])
    dq = deque((i, j) for i in range(h) for j in range(w) if grid[i][j] == 2)
    steps = 0
    while dq:
        for _ in range(len(dq)):
            i, j = dq.popleft()
            for di, dj in (0, 1), (1, 0), (0, -1), (-1, 0):
                if 0 <= i+di < h and 0 <= j+dj < w and grid[i+di][j+dj] == 1:
                    grid[i+di][j+dj] = 2
                    dq.append((i+di, j+dj))
        steps += 1
    for line in grid:
        for orange in line:
            if orange == 1:
                return -1
    return steps - 1  # the last round doesn't rot anything
