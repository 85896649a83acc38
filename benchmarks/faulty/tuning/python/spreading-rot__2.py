def spreading_rot(grid):
    h, w = len(grid), len(grid[0])
    t = 0
    while any(1 in row for row in grid):
        after = grid[:]
        changed = False
        for r in range(h):
            for c in range(w):
                if grid[r][c] != 2:
                    continue
                for a, b in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if a in range(h) and b in range(w) and grid[a][b] == 1:
                        after[a][b] = 2
                        changed = True
        if not changed:
            return -1
        grid = after
        t += 1
    return t


print(spreading_rot([[2, 1, 1, 1, 1, 2]]))
