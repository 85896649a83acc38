def any_left(grid):
    found = False
    for row in grid:
        for o in row:
            if o == 1:
                found = True
    return found

def spreading_rot(grid):
    time = 0
    while any_left(grid):
        old = grid.copy()
        n = 0
        for row in range(len(grid)):
            for col in range(len(grid[row])):
                around = []
                if row > 0:
                    around.append(old[row-1][col])
                if col > 0:
                    around.append(old[row][col-1])
                around += old[row][col+1:col+2]
                if row < len(grid)-1:
                    around.append(old[row+1][col])
                if old[row][col] == 1 and 2 in around:
                    grid[row][col] = 2
                    n += 1
        # TODO example 1 comes out too small??
        if n == 0:
            return -1
        time += 1
    return time
