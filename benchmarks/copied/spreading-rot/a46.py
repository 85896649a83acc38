def spreading_rot(grid: list[list[int]]) -> int:
    rowQueue = []
    colQueue = []
    timeQueue = []
    freshBefore = 0
    rotted = 0
    finalTime = 0

    for i in range(len(grid)):
        for j in range(len(grid[0])):
            if grid[i][j] == 1:
                freshBefore += 1
            elif grid[i][j] == 2:
                rowQueue.append(i)
                colQueue.append(j)
                timeQueue.append(0)

    while len(rowQueue) > 0:
        r = rowQueue.pop(0)
        c = colQueue.pop(0)
        finalTime = timeQueue.pop(0)
        for side in range(4):
            nr = r
            nc = c
            # no switch in python
            if side == 0:
                nr = r - 1
            elif side == 1:
                nr = r + 1
            elif side == 2:
                nc = c - 1
            else:
                nc = c + 1
            if nr == -1 or nc == -1 or nr == len(grid) or nc == len(grid[0]):
                continue
            if grid[nr][nc] == 1:
                grid[nr][nc] = 2
                rotted += 1
                rowQueue.append(nr)
                colQueue.append(nc)
                timeQueue.append(finalTime + 1)

    if rotted < freshBefore:
        return -1
    return finalTime
