def spreading_rot(grid: list[list[int]]) -> int:
    rowStep = (-1, 0, 1, 0)
    colStep = (0, -1, 0, 1)
    healthy = 0
    pos = 0
    bad = []
    R = len(grid)
    C = len(grid[0])
    # look through the crate
    for r in range(R):
        for c in range(C):
            if grid[r][c] == 2:
                bad.append((r, c, 0))
            elif grid[r][c] == 1:
                healthy = healthy + 1
    if healthy == 0: return 0
    # spread
    while pos < len(bad):
        r, c, minute = bad[pos]
        pos = pos + 1
        for s in range(4):
            c1 = c + colStep[s]
            r1 = r + rowStep[s]
            if (r1 >= 0 and c1 >= 0 and r1 < R and c1 < C
                    and grid[r1][c1] == 1):
                healthy = healthy - 1
                grid[r1][c1] = 2
                if healthy == 0: return minute + 1
                bad.append((r1, c1, minute + 1))
    return -1
