from queue import Queue

dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]

def spreading_rot(grid):
    N = len(grid)
    M = len(grid[0])
    todo = Queue()
    oranges = 0
    for x in range(N):
        for y in range(M):
            if grid[x][y] != 0:
                oranges += 1
            if grid[x][y] == 2:
                todo.put((0, x, y))

    processed = 0
    best = 0
    while not todo.empty():
        d, x, y = todo.get()
        processed += 1
        if d > best:
            best = d
        for k in range(4):
            xx = x + dx[k]
            yy = y + dy[k]
            if xx < 0 or xx >= N: continue
            if yy < 0 or yy >= M: continue
            if grid[xx][yy] == 1:
                grid[xx][yy] = 2
                todo.put((d + 1, xx, yy))

    if processed == oranges:
        return best
    return -1
