def rot(grid, r, c, out):
    # returns 1 if it rotted an orange, 0 otherwise
    if r < 0 or c < 0 or r >= len(grid) or c >= len(grid[0]):
        return 0
    if grid[r][c] != 1:
        return 0
    grid[r][c] = 2
    out.append((r, c))
    return 1


def spreading_rot(grid: list[list[int]]) -> int:
    cur = []
    left = 0
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            if grid[r][c] == 1:
                left += 1
            elif grid[r][c] == 2:
                cur.append((r, c))

    mins = 0
    while left > 0 and len(cur) > 0:
        nxt = []
        for (r, c) in cur:
            left -= rot(grid, r - 1, c, nxt)
            left -= rot(grid, r + 1, c, nxt)
            left -= rot(grid, r, c - 1, nxt)
            left -= rot(grid, r, c + 1, nxt)
        cur = nxt
        mins += 1

    if left > 0:
        return -1
    return mins
