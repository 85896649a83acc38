def infect(crate, r, c, stamp):
    """Recursively writes the earliest stamp into each orange."""
    crate[r][c] = stamp
    sides = [(r, c+1), (r, c-1), (r+1, c), (r-1, c)]
    for nr, nc in sides:
        if nr < 0 or nc < 0 or nr >= len(crate) or nc >= len(crate[0]):
            continue
        if crate[nr][nc] == 1 or crate[nr][nc] > stamp+1:
            infect(crate, nr, nc, stamp+1)


def spreading_rot(grid):
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            if grid[r][c] == 2:
                infect(grid, r, c, 2)
    biggest = 2
    for line in grid:
        for v in line:
            if v == 1:
                return -1   # never reached
            biggest = max(biggest, v)
    answer = biggest - 2
    return answer
