from collections import deque


def spreading_rot(grid):
    myQueue = deque([])
    freshCount = 0
    numRows = len(grid)
    numCols = len(grid[0])

    # go through the grid
    for i in range(numRows):
        for j in range(numCols):
            if (grid[i][j] == 1):
                freshCount += 1
            elif (grid[i][j] == 2):
                myQueue.append((i, j))

    # edge cases
    if (freshCount == 0):
        return 0
    if (len(myQueue) == 0):
        return -1

    timer = 0
    while (len(myQueue) > 0):
        nextQueue = deque([])
        while (len(myQueue) > 0):
            i, j = myQueue.popleft()
            if (i + 1 < numRows and grid[i + 1][j] == 1):
                grid[i + 1][j] = 2
                nextQueue.append((i + 1, j))
            if (j + 1 < numCols and grid[i][j + 1] == 1):
                grid[i][j + 1] = 2
                nextQueue.append((i, j + 1))
            if (i - 1 >= 0 and grid[i - 1][j] == 1):
                grid[i - 1][j] = 2
                nextQueue.append((i - 1, j))
            if (j - 1 >= 0 and grid[i][j - 1] == 1):
                grid[i][j - 1] = 2
                nextQueue.append((i, j - 1))
        freshCount -= len(nextQueue)
        myQueue = nextQueue
        timer += 1

    if (freshCount == 0):
        return timer - 1
    return -1
