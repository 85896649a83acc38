def spreading_rot(grid):
    rows = len(grid)
    columns = len(grid[0])
    # it can never take longer than the number of cells
    for minute in range(rows * columns + 1):
        anyFresh = False
        for x in range(rows):
            for y in range(columns):
                if grid[x][y] == 1:
                    anyFresh = True
        if anyFresh == False:
            return minute

        # 3 means about to go bad
        for x in range(rows):
            for y in range(columns):
                if grid[x][y] == 2:
                    for d in [-1, 1]:
                        if x + d >= 0 and x + d < rows:
                            if grid[x + d][y] == 1:
                                grid[x + d][y] = 3
                        if y + d >= 0 and y + d < columns:
                            if grid[x][y + d] == 1:
                                grid[x][y + d] = 3

        for x in range(rows):
            for y in range(columns):
                if grid[x][y] == 3:
                    grid[x][y] = 2
    return -1
