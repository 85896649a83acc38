import collections


def scan(grid):
    starts = []
    healthy = 0
    for i, row in enumerate(grid):
        for j, item in enumerate(row):
            if item == 1:
                healthy += 1
            elif item == 2:
                starts.append((i, j))
    return starts, healthy


def one_minute(grid, q):
    """Spread once, and return how many oranges went bad."""
    for _ in range(len(q)):
        i, j = q.popleft()
        for ni, nj in [(i - 1, j), (i, j - 1), (i + 1, j), (i, j + 1)]:
            if ni < 0 or nj < 0:
                continue
            if ni < len(grid) and nj < len(grid[ni]) and grid[ni][nj] == 1:
                grid[ni][nj] = 2
                q.append((ni, nj))
    return len(q)


def spreading_rot(grid):
    starts, healthy = scan(grid)
    q = collections.deque(starts)
    t = 0
    while healthy > 0:
        lost = one_minute(grid, q)
        if lost == 0:
            return -1
        healthy -= lost
        t += 1
    return t
