import copy

def spreading_rot(grid):
    time = 0
    while True:
        newGrid = copy.deepcopy(grid)
        for i in range(len(grid)):
            for j in range(len(grid[i])):
                if grid[i][j] == 2:
                    #up
                    if i > 0 and grid[i-1][j] == 1:
                        newGrid[i-1][j] = 2
                    #down
                    if i < len(grid)-1 and grid[i+1][j] == 1:
                        newGrid[i+1][j] = 2
                    #left
                    if j > 0 and grid[i][j-1] == 1:
                        newGrid[i][j-1] = 2
                    #right
                    if j < len(grid[i])-1 and grid[i][j+1] == 1:
                        newGrid[i][j+1] = 2
        if newGrid == grid:
            break
        grid = newGrid
        time = time + 1
    for row in grid:
        if 1 in row:
            return -1
    return time
