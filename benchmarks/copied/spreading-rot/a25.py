def spreading_rot(grid):
    fresh = set()
    rotten = set()
    for i in range(len(grid)):
        for j in range(len(grid[0])):
            if grid[i][j] == 1:
                fresh.add((i, j))
            elif grid[i][j] == 2:
                rotten.add((i, j))

    minute = 0
    while len(fresh) != 0:
        infected = set()
        for (i, j) in fresh:
            if (i+1, j) in rotten or (i-1, j) in rotten or (i, j+1) in rotten or (i, j-1) in rotten:
                infected.add((i, j))
        if len(infected) == 0:
            return -1
        fresh = fresh.difference(infected)
        rotten = rotten.union(infected)
        minute += 1
    return minute
