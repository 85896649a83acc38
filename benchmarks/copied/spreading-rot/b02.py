import copy

def spreading_rot(grid):
    minutes = 0
    while True:
        new_grid = copy.deepcopy(grid)
        for i in range(len(grid)):
            for j in range(len(grid[0])):
                if grid[i][j] == 2:
                    if i > 0 and grid[i-1][j] == 1:
                        new_grid[i-1][j] = 2
                    if i < len(grid)-1 and grid[i+1][j] == 1:
                        new_grid[i+1][j] = 2
                    if j > 0 and grid[i][j-1] == 1:
                        new_grid[i][j-1] = 2
                    if j < len(grid[0])-1 and grid[i][j+1] == 1:
                        new_grid[i][j+1] = 2
        if new_grid == grid:
            break
        grid = new_grid
        minutes = minutes + 1
        #print(grid)

    for row in grid:
        if 1 in row:
            return -1
    return minutes
