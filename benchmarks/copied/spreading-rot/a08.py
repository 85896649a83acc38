def spreading_rot(grid):
    q = []
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            if grid[r][c] == 2:
                q.append((r, c, 0))
    t = 0
    while q:
        r, c, t = q.pop(0)
        for a, b in [(r+1, c), (r-1, c), (r, c+1), (r, c-1)]:
            if 0 <= a < len(grid) and 0 <= b < len(grid[0]) and grid[a][b] == 1:
                grid[a][b] = 2
                q.append((a, b, t+1))
    if any(1 in row for row in grid):
        return -1
    return t
