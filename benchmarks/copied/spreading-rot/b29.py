def spreading_rot(grid):
    # 3 means it is going to be rotten next minute
    length = len(grid)
    width = len(grid[0])
    for minute in range(101):
        ones = 0
        for x in range(length):
            for y in range(width):
                if grid[x][y] == 1:
                    ones = ones + 1
        if ones == 0:
            return minute

        for x in range(length):
            for y in range(width):
                if grid[x][y] == 1:
                    if x != 0 and grid[x - 1][y] == 2:
                        grid[x][y] = 3
                    elif y != 0 and grid[x][y - 1] == 2:
                        grid[x][y] = 3
                    elif x + 1 != length and grid[x + 1][y] == 2:
                        grid[x][y] = 3
                    elif y + 1 != width and grid[x][y + 1] == 2:
                        grid[x][y] = 3

        for x in range(length):
            for y in range(width):
                if grid[x][y] == 3:
                    grid[x][y] = 2
    # only 100 oranges so it cant take longer
    return -1
