def rot(grid, r, c, lst):
    if r < 0 or c < 0:
        return
    if r > len(grid) - 1 or c > len(grid[0]) - 1:
        return
    if grid[r][c] == 1:
        grid[r][c] = 2
        lst.append((r, c, lst[0][2] + 1))

def spreading_rot(grid):
    lst = []
    r = 0
    for row in grid:
        c = 0
        for num in row:
            if num == 2:
                lst.append((r, c, 0))
            c += 1
        r += 1

    last = 0
    while lst != []:
        r, c, last = lst[0]
        rot(grid, r - 1, c, lst)
        rot(grid, r + 1, c, lst)
        rot(grid, r, c - 1, lst)
        rot(grid, r, c + 1, lst)
        del lst[0]
        # print("queue is now", lst)

    if "1" in str(grid):
        return -1
    return last
