def spreading_rot(grid):
    rotten = []
    numFresh = 0
    for i in range(0, len(grid)):
        for j in range(0, len(grid[0])):
            if (grid[i][j] == 1):
                numFresh = numFresh + 1
            elif (grid[i][j] == 2):
                rotten.append([i, j])
    mins = 0
    while (len(rotten) > 0 and numFresh > 0):
        temp = []
        for orange in rotten:
            i = orange[0]
            j = orange[1]
            if (i != 0 and grid[i-1][j] == 1):
                grid[i-1][j] = 2
                temp.append([i-1, j])
                numFresh = numFresh - 1
            if (j != 0 and grid[i][j-1] == 1):
                grid[i][j-1] = 2
                temp.append([i, j-1])
                numFresh = numFresh - 1
            if (i != len(grid)-1 and grid[i+1][j] == 1):
                grid[i+1][j] = 2
                temp.append([i+1, j])
                numFresh = numFresh - 1
            if (j != len(grid[0])-1 and grid[i][j+1] == 1):
                grid[i][j+1] = 2
                temp.append([i, j+1])
                numFresh = numFresh - 1
        rotten = temp
        mins = mins + 1
        #print(grid)
    if (numFresh != 0):
        return -1
    return mins
