from collections import deque

def spreading_rot(grid: list[list[int]]) -> int:
    # set up
    h = len(grid)
    w = len(grid[0])
    seen = [[False for x in range(w)] for y in range(h)]
    line = deque()
    good = 0
    for y in range(h):
        for x in range(w):
            if grid[y][x] == 2:
                seen[y][x] = True
                line.append((y, x))
            if grid[y][x] == 1:
                good = good + 1
    # search
    total = 0
    while line:
        moved = False
        for k in range(len(line)):
            y, x = line.popleft()

            for sy, sx in [(-1,0), (0,1), (1,0), (0,-1)]:
                ny = y+sy
                nx = x+sx

                if 0 <= ny < h and 0 <= nx < w:
                    if not seen[ny][nx] and grid[ny][nx] == 1:
                        seen[ny][nx] = True
                        line.append((ny, nx))
                        good = good - 1
                        moved = True
        if moved:
            total = total + 1
    # result
    if good == 0: return total
    else: return -1
